"""Settings about this computer. They live in the vault, and are not part of the policy."""

from pathlib import Path

import yaml
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from reticent.errors import InputError


class LocalModel(BaseModel):
    """A language model behind an OpenAI-compatible server on loopback."""

    model_config = ConfigDict(frozen=True)

    url: str
    model: str


class Preferences(BaseModel):
    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)

    ask_on_command_line: bool = False
    lock_after_minutes: int = Field(default=15, ge=0)
    second_opinion_folder: Path | None = None
    second_opinion_model: LocalModel | None = None
    proposing_model: LocalModel | None = None
    watched_folders: tuple[Path, ...] = ()

    def with_setting(self, name: str, value_as_yaml: str) -> "Preferences":
        if name not in Preferences.model_fields:
            raise InputError(f"The preferences are {', '.join(Preferences.model_fields)}.")
        try:
            value = yaml.safe_load(value_as_yaml)
            return Preferences.model_validate(self.model_dump() | {name: value})
        except yaml.YAMLError:
            cause = "it is not valid YAML"
        except ValidationError as error:
            cause = error.errors()[0]["msg"].lower()
        raise InputError(f"That value does not fit {name}: {cause}.")
