"""Moments in the device's own time zone."""

import time

from ashneon.core.words import _, ngettext

DAY = 24 * 60 * 60


def clock(moment: int) -> str:
    return time.strftime("%H:%M", time.localtime(moment))


def date(moment: int) -> str:
    year, month, day = time.localtime(moment)[:3]
    return _("{year}-{month}-{day}").format(year=year, month=f"{month:02}", day=f"{day:02}")


def age(moment: int, now: int) -> str:
    days = _day_number(now) - _day_number(moment)
    if days <= 0:
        return _("today")
    if days == 1:
        return _("yesterday")
    return ngettext("{count} day ago", "{count} days ago", days).format(count=days)


def _day_number(moment: int) -> int:
    return (moment + time.localtime(moment).tm_gmtoff) // DAY


def stamp(moment: int) -> str:
    """For file names, where it sorts."""
    return time.strftime("%Y-%m-%d-%H%M", time.localtime(moment))
