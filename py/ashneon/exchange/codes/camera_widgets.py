"""The camera's place on a screen. The page fills it: see static/js/page/camera.js."""

from ashneon.core.words import N_, _
from ashneon.exchange.codes.commands import UseCamera
from ashneon.kit import tags as h
from ashneon.kit.controls import button, icon, icon_button
from ashneon.kit.markup import Node
from ashneon.session.command import Ask
from ashneon.session.session import Session
from ashneon.session.wire import CameraFault, Effect

FAULTS: dict[CameraFault, str] = {
    "refused": N_("The browser may not use the camera. Allow it in this site’s settings."),
    "missing": N_("The browser finds no camera on this device."),
    "busy": N_("The camera will not start. Another app may be using it."),
    "insecure": N_("Browsers give the camera only to an address that starts with https://."),
    "no_reader": N_("The scanner could not be downloaded. Check the connection."),
}


def camera(session: Session, without: Node, *, front: bool = False, small: bool = False) -> Node:
    """`without` is drawn in its place when it has a fault."""
    device, settings = session.device, session.settings
    return h.div(
        id="camera",
        class_="camera small" if small and not device.camera_fault else "camera",
        data_camera="user" if front else "environment",
        data_lens=settings.front_camera if front else settings.back_camera,
    )[without if device.camera_fault else _viewfinder(session, front)]


def _viewfinder(session: Session, front: bool) -> Node:
    cameras, current = session.device.cameras, session.device.camera
    video = h.video(id="viewfinder", playsinline=True, muted=True, aria_hidden="true")
    if len(cameras) < 2:
        return video
    at = cameras.index(current) if current in cameras else -1
    label = _("Use the next camera")
    return [
        video,
        h.small[f"{at + 1}/{len(cameras)}"],
        icon_button(
            icon("switch-camera"), label, UseCamera(cameras[(at + 1) % len(cameras)], front)
        ),
    ]


def camera_fault(session: Session) -> Node:
    fault = session.device.camera_fault
    return fault and [
        h.p(role="alert")[_(FAULTS[fault])],
        fault != "insecure" and button(_("Try again"), Ask(Effect("camera"))),
    ]


def picture(label: str, texts: list[str]) -> Node:
    return h.div(
        class_="qr",
        role="img",
        aria_label=label,
        data_qr=" ".join(texts),
        data_failed=_("The code could not be drawn. Check the connection, and open it again."),
    )
