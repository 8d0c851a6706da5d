"""Have PyInstaller take the viewer, the catalogues, the schema and the plug-ins along."""

from importlib.metadata import entry_points

from PyInstaller.utils import hooks  # type: ignore[import-untyped]

datas, hiddenimports = hooks.collect_data_files("scorpion"), []
# Not collect_entry_point, with which one broken plug-in would stop the whole build.
for plug_in in entry_points(group="scorpion.variants"):
    try:
        hiddenimports.append(plug_in.module)
        datas += hooks.copy_metadata(plug_in.dist and plug_in.dist.name)
    except Exception as error:
        hooks.logger.warning("The variant %r is left out: %s", plug_in.name, error)
# Only a program that uses Hypothesis itself should have to carry it.
excludedimports = ["hypothesis"]
