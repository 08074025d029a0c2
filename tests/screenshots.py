"""Redraws the pictures in docs/images."""

from browsing import ROOT, chromium, new_tab, server, visit

SHOTS = {"reducts": "reducts?step=5", "similarity": "similarity?alpha=0.8", "tune-alpha": "tune-alpha"}

if __name__ == "__main__":
    with server() as (address, _), chromium() as browser:
        for name, link in SHOTS.items():
            visit(new_tab(browser), f"{address}/{link}").screenshot(path=ROOT / "docs" / "images" / f"{name}.png")
