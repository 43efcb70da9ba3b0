"""Every error that Reticent raises on purpose.

A message is one sentence that names the cause, and never quotes private text.
"""


class ReticentError(Exception):
    """The base of all errors below."""


class InputError(ReticentError):
    """A file, an argument or a line of input cannot be used."""


class PolicyError(InputError):
    """A policy is malformed or asks for something that is never allowed."""


class NotFoundError(InputError):
    """No item, endpoint or source has the given id or name."""


class StateError(ReticentError):
    """The action does not apply to the item as it stands."""


class GateError(ReticentError):
    """The gate held a text back."""


class DetectionError(ReticentError):
    """A model is missing or damaged, or detection failed, so nothing may leave."""


class EndpointError(ReticentError):
    """A cloud endpoint could not do what was asked."""


class VaultError(ReticentError):
    """The vault cannot be created, opened, read or written."""


class VaultMissingError(VaultError):
    """There is no vault in the folder."""


class VaultExistsError(VaultError):
    """The folder already holds a vault."""


class KeychainUnavailableError(VaultError):
    """This computer has no working keychain."""


class KeychainLockedError(VaultError):
    """The keychain exists and is locked."""


class KeyMissingError(VaultError):
    """The keychain works and holds no key for this vault."""


class PassphraseRequiredError(VaultError):
    """The vault is protected by a passphrase and none was given."""


class WrongKeyError(VaultError):
    """The passphrase or key does not open this vault."""
