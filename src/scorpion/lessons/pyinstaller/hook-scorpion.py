"""Have PyInstaller take the viewer, the catalogues and the schema along."""

from PyInstaller.utils.hooks import collect_data_files  # type: ignore[import-untyped]

datas = collect_data_files("scorpion")
# Only a program that uses Hypothesis itself should have to carry it.
excludedimports = ["hypothesis"]
