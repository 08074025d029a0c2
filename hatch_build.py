"""Compiles the catalogues into the wheel."""

import tempfile
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Catalogues(BuildHookInterface):
    def initialize(self, version, build_data):
        self.folder = tempfile.TemporaryDirectory()  # a compiled file in the checkout would go stale
        if version == "editable":
            return
        for source in Path(self.root, "roughviz", "text", "locale").glob("*.po"):
            compiled = Path(self.folder.name, source.with_suffix(".mo").name)
            with source.open("rb") as text, compiled.open("wb") as output:
                write_mo(output, read_po(text))
            build_data["force_include"][str(compiled)] = f"roughviz/text/locale/{compiled.name}"

    def finalize(self, version, build_data, artifact_path):
        self.folder.cleanup()
