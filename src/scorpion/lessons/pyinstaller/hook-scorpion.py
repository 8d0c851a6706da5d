"""Have PyInstaller take the viewer, the catalogues, the schema and the plug-ins along."""

from PyInstaller.utils.hooks import (  # type: ignore[import-untyped]
    collect_data_files,
    collect_entry_point,
)

datas, hiddenimports = collect_entry_point("scorpion.variants")
datas += collect_data_files("scorpion")
# Only a program that uses Hypothesis itself should have to carry it.
excludedimports = ["hypothesis"]
