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


def ago(moment: int, now: int) -> str:
    """As `age`, but to the minute for what is recent."""
    minutes = (now - moment) // 60
    if minutes < 1:
        return _("moments ago")
    if minutes < 60:
        return _("{count} min ago").format(count=minutes)
    if now - moment < DAY:
        return _("{count} h ago").format(count=minutes // 60)
    return age(moment, now)


def ago_holds(moment: int, now: int) -> int:
    """The seconds after which `ago` is to be asked again. It seldom changes, so caches hold."""
    return 20 if now - moment < 3600 else 300


def _day_number(moment: int) -> int:
    return (moment + time.localtime(moment).tm_gmtoff) // DAY


def stamp(moment: int) -> str:
    """For file names, where it sorts."""
    return time.strftime("%Y-%m-%d-%H%M", time.localtime(moment))
