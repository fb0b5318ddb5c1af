"""The JSON Schema of a game file, for completion and checking in an editor."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue

from rules.games.own.file.keys import RUSSIAN
from rules.games.own.file.model import GameFile
from rules.games.own.file.steps import BARE
from rules.games.own.file.values import Part

_WORDS = {kind: key for key, kind in BARE.items()}


class _SchemaGenerator(GenerateJsonSchema):
    """A schema generator that adds the Russian keys and the short forms."""

    def model_schema(self, schema: Any) -> JsonSchemaValue:
        written, part = super().model_schema(schema), schema["cls"]
        assert issubclass(part, Part)
        described = {"description": written["description"]} if "description" in written else {}
        if word := _WORDS.get(part):
            return {"enum": [word, RUSSIAN[word]], **described}
        properties, required = written["properties"], written.pop("required", [])
        if part.open_keys:
            written.pop("additionalProperties")
        forms = [
            written,
            *([properties[part.bare]] if part.bare else []),
            *([] if required else [{"type": "null"}]),
        ]
        written["properties"] = properties | {RUSSIAN[key]: value for key, value in properties.items()}
        if required:
            written["allOf"] = [
                {"anyOf": [{"required": [key]}, {"required": [RUSSIAN[key]]}]} for key in required
            ]
        return written if len(forms) == 1 else {"anyOf": forms, **described}

    def tagged_union_schema(self, schema: Any) -> JsonSchemaValue:
        return {"anyOf": [self.generate_inner(choice) for choice in schema["choices"].values()]}

    def default_schema(self, schema: Any) -> JsonSchemaValue:
        """Omit defaults: they are parsed values, which mean nothing to an author."""
        return self.generate_inner(schema["schema"])

    def nullable_schema(self, schema: Any) -> JsonSchemaValue:
        """Disallow null: an optional key may be left out, but not left empty."""
        return self.generate_inner(schema["schema"])

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def json_schema() -> dict[str, Any]:
    schema = GameFile.model_json_schema(schema_generator=_SchemaGenerator)
    return {"$schema": _SchemaGenerator.schema_dialect, **schema}
