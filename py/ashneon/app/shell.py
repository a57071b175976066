"""What the page says until Python runs. The build renders it into index.html, in each language."""

from ashneon.core.words import _, language
from ashneon.kit.markup import Markup
from ashneon.kit.tags import button, details, div, noscript, p, pre, progress, strong, summary


def boot_screen() -> Markup:
    no_host = _("Repair needs a connection to the site. Nothing was changed.")
    return div(lang=language(), data_no_host=no_host)[
        div(".boot-status", role="status")[
            strong["Ash & Neon"],
            p(data_while="loading")[_("Loading the app…")],
            p(data_while="starting")[_("Waking up…")],
            progress(max=1, value=0, aria_label=_("Loading the app…")),
            p(data_tap="held")[_("Your tap will go through in a moment.")],
            p(data_tap="busy")[_("Please wait: one tap is already waiting.")],
            p(data_tap="missed")[
                _("The app was still waking up, so that did nothing. Try it again.")
            ],
            noscript[_("Ash & Neon needs JavaScript. Turn it on and load the page again.")],
        ],
        _faults(),
    ]


def _faults() -> Markup:
    messages = {
        "download": _("The app could not be downloaded. Check your connection and try again."),
        "browser": _(
            "This browser cannot run the app. It needs Safari 16.4, Chrome 112, Firefox 121 or "
            "later, with WebAssembly turned on."
        ),
        "crash": _("The app could not start. Repair downloads it afresh and keeps your tables."),
        "stopped": _("The app has stopped. What was saved before is still there."),
    }
    # Hidden in the markup too, or a script would find an alert before the styles have come.
    return div(".boot-fault", role="alert", hidden=True)[
        strong["Ash & Neon"],
        [p(data_fault=fault, hidden=True)[message] for fault, message in messages.items()],
        div[
            button(type="button", data_retry=True)[_("Try again")],
            button(type="button", data_repair=True, data_fault="crash", hidden=True)[_("Repair")],
        ],
        details[summary[_("Details")], pre],
    ]
