from tests.support import scorepad


def test_the_pads_tests_use_what_the_rules_give_today():
    assert scorepad.FILE.read_text() == scorepad.text(), "Run python -m tests.support.scorepad"
