import os
import sys

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    max_examples=60,
    derandomize=True,
    database=None,
    deadline=None,
    print_blob=False,  # Hypothesis would turn it on in CI
    suppress_health_check=list(HealthCheck),
)
settings.register_profile("thorough", settings.get_profile("seeded"), max_examples=2000)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "seeded"))


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Lays a package out as pip would, in a folder of its own on the path."""
    modules = []

    def install(
        name="roomy",
        source="RULES = SCORPION.replace(name='roomy', cells=1)",
        package="roomy_rules",
    ):
        info = tmp_path / package / f"{package}-1.dist-info"
        info.mkdir(parents=True)
        (info / "METADATA").write_text(f"Name: {package}\nVersion: 1\n")
        (info / "entry_points.txt").write_text(f"[scorpion.variants]\n{name} = {package}:RULES\n")
        (info.parent / f"{package}.py").write_text(f"from scorpion import *\n{source}\n")
        monkeypatch.syspath_prepend(info.parent)
        modules.append(package)

    yield install
    for module in modules:
        sys.modules.pop(module, None)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """With SCORPION_NO_SKIPS set, as in CI, a missing tool is a failure."""
    report = yield
    if report.skipped and os.environ.get("SCORPION_NO_SKIPS"):
        report.outcome = "failed"
        report.longrepr = f"a required test was skipped: {report.longrepr}"
    return report
