"""Our values as fields of a pydantic model. Its schemas are plain data, so it is never imported."""

from typing import Any, ClassVar

from .errors import ScorpionError, require


class PydanticField:
    """The base of each value that a model can store. It does so as JSON data, unless overridden."""

    __slots__ = ()
    #: The name of that form among the definitions of ``schema.json``.
    _definition: ClassVar[str]

    @classmethod
    def _from_data(cls: Any, data: Any) -> object:
        return cls.from_dict(data)

    def _to_data(self: Any) -> object:
        return self.to_dict()

    @classmethod
    def __get_pydantic_core_schema__(cls, source: object, handler: object) -> dict[str, Any]:
        def read(data: object) -> object:
            try:
                value = data if isinstance(data, PydanticField) else cls._from_data(data)
            except TypeError as error:  # pydantic reports only a ValueError as bad input
                raise ScorpionError(str(error)) from None
            if not isinstance(value, cls):
                raise ScorpionError(f"this is a {type(value).__name__}, and not a {cls.__name__}")
            return value

        def write(value: object) -> object:
            # In a union, pydantic offers the value to each member until one takes it.
            return require(value, cls, "the value")._to_data()

        return {
            "type": "function-plain",
            "function": {"type": "no-info", "function": read},
            "serialization": {"type": "function-plain", "function": write, "when_used": "json"},
            "ref": f"scorpion.{cls.__name__}",
        }

    @classmethod
    def __get_pydantic_json_schema__(cls, schema: object, handler: object) -> Any:
        import json
        from importlib.resources import files

        definitions = json.loads(files("scorpion").joinpath("schema.json").read_bytes())["$defs"]

        def inlined(part: Any) -> Any:
            if isinstance(part, list):
                return list(map(inlined, part))
            if not isinstance(part, dict):
                return part
            own = {key: inlined(value) for key, value in part.items()}
            name = own.pop("$ref", "").rpartition("/")[2]
            return inlined(definitions[name]) | own if name else own

        return inlined(definitions[cls._definition]) | {"title": cls.__name__}


class TextField(PydanticField):
    """The base of each value that a model stores as its text."""

    __slots__ = ()

    def _to_data(self) -> str:
        return str(self)
