"""Every screen under axe-core, in light and in dark."""

import pytest
from playwright.sync_api import expect

from tests.browser.access import assert_accessible


def test_the_check_finds_a_nameless_button_and_text_that_is_lost_in_the_dark(phone):
    phone.goto("/nowhere")
    expect(phone.get_by_role("heading")).to_be_visible()
    assert_accessible(phone)
    phone.get_by_role("heading").evaluate(
        "h1 => { h1.style.color = '#222'; h1.after(document.createElement('button')); }"
    )
    with pytest.raises(AssertionError) as failure:
        assert_accessible(phone)
    assert "light, critical, button-name" in str(failure.value)
    assert "dark, serious, color-contrast" in str(failure.value)
    assert "light, serious, color-contrast" not in str(failure.value)
