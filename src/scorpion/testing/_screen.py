from ._models import Screen  # noqa: F401
