from playwright.sync_api import expect

from tests.support.browser.accessibility import assert_accessible
from tests.support.browser.pages import button, choose


def test_chkobba_is_scored_offline_corrected_and_kept(phone):
    phone.goto("/pad")
    button(phone, "Names and rules").tap()
    choose(phone, "Play to", "11")
    button(phone, "Done").tap()
    phone.context.set_offline(True)
    for number in (1, 2):
        button(phone, f"Enter deal {number}").tap()
        for row, count in [("Cards", "٢٣"), ("Diamonds", "6"), ("Sevens", "0"), ("Chkobbas", "2")]:
            phone.get_by_label(f"{row}: Us").fill(count)
        choose(phone, "Seven of diamonds", "Us")
        button(phone, "Save").tap()
        expect(phone.get_by_role("alert")).to_contain_text("also counts as a seven")
        phone.get_by_label("Sevens: Us").fill("3")
        phone.keyboard.press("Enter")
    expect(phone.get_by_text("Match won: Us")).to_be_visible()
    assert_accessible(phone)

    button(phone, "Correct deal 1").tap()
    phone.get_by_label("Chkobbas: Us").fill("")
    button(phone, "Save").tap()
    phone.context.set_offline(False)
    phone.reload()
    expect(phone.locator(".pad-totals strong")).to_have_text(["10", "0"])
    expect(button(phone, "Enter deal 3")).to_be_visible()
    assert phone.context.cookies() == []
    button(phone, "New match").tap()
    button(phone.get_by_role("dialog"), "New match").tap()
    expect(phone.locator(".pad-totals strong")).to_have_text(["0", "0"])


def test_stovkahra_ends_with_enough(phone):
    phone.goto("/pad")
    choose(phone, "Game", "Stovkahra")
    button(phone, "Enter deal 1").tap()
    choose(phone, "Called “Enough!”", "Them")
    phone.get_by_label("Card points: Us").fill("0")
    phone.get_by_label("Card points: Them").fill("9")
    phone.get_by_text("Declarations").tap()
    phone.get_by_label("Aces: Them").select_option("4")
    phone.get_by_text("Tricks won by a seven").tap()
    choose(phone, "The first trick", "Them")
    assert_accessible(phone)
    button(phone, "Save").tap()
    expect(phone.locator(".pad-totals strong")).to_have_text(["0", "101"])
    expect(phone.get_by_text("Winners: Them, earning 2 matchsticks.")).to_be_visible()
