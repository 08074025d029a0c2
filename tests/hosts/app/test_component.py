"""The scripts that the app serves."""

from roughviz.hosts.app.component import files_in


def test_stray_files_are_not_taken_for_scripts(tmp_path):
    for name in ("page.js", "style.css", ".DS_Store", "._page.js", "Thumbs.db", "page.js~"):
        (tmp_path / name).write_bytes(b"\xff")
    assert set(files_in(tmp_path)) == {"page.js", "style.css"}
