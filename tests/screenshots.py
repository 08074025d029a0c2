"""Redraws the pictures in docs/images."""

import io

from browsing import ROOT, along_the_track, chromium, new_tab, server, settle, visit
from PIL import Image

IMAGES = ROOT / "docs" / "images"
SHOTS = {"reducts": "reducts?step=5", "similarity": "similarity?alpha=0.8", "tune-alpha": "tune-alpha"}
DRAGGED_TO = (0.95, 0.85, 0.8, 0.7, 0.6, 0.5, 0.44, 0.36, 0.28, 0.22, 0.18, 0.1)


def dragged(tab):
    tab.mouse.move(*along_the_track(tab, DRAGGED_TO[0]))
    tab.mouse.down()
    for alpha in DRAGGED_TO:
        tab.mouse.move(*along_the_track(tab, alpha))
        yield Image.open(io.BytesIO(settle(tab).screenshot())).convert("RGB").resize((1024, 576), Image.LANCZOS)


if __name__ == "__main__":
    with server() as (address, _), chromium() as browser:
        for name, link in SHOTS.items():
            visit(new_tab(browser), f"{address}/{link}").screenshot(path=IMAGES / f"{name}.png")
        first, *rest = dragged(visit(new_tab(browser), f"{address}/?scale=2"))
        first.save(IMAGES / "drag.gif", save_all=True, append_images=rest, duration=600, loop=0)
