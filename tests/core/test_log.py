from ashneon.core.log import KEPT_WORDINGS, CardAdded, CardDeleted, worded
from ashneon.core.words import set_language


def test_a_remembered_wording_is_that_of_its_entry_and_language():
    entries = [kind(str(n)) for n in range(KEPT_WORDINGS) for kind in (CardAdded, CardDeleted)]
    for entry in entries * 2:
        for code in ("pl", "en"):
            set_language(code)
            assert worded(entry) == entry.wording()
