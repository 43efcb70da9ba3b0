"""A vault with its parts wired together, for the window, the commands and other programs."""

import os
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Self

from sqlalchemy.orm import Session

from reticent.memory.mirror import ItemMirror
from reticent.memory.settling import tidy
from reticent.memory.workspace import Clock, Workspace
from reticent.pipeline.models import Models
from reticent.store import keychain
from reticent.store.folder import VaultFolder
from reticent.store.keys import KeyFile
from reticent.store.rekeying import unlock
from reticent.store.tables.settings import Header, PolicyVersion
from reticent.store.wrapping import new_key
from reticent.values.home import default_home, passphrase_from_environment
from reticent.values.policy import Policy
from reticent.vault.browsing import Browsing
from reticent.vault.configuring import Configuring
from reticent.vault.exporting import Exporting
from reticent.vault.forget_requests import ForgetRequests
from reticent.vault.forgetting import Forgetting
from reticent.vault.importing import Importing
from reticent.vault.recalling import Recalling
from reticent.vault.reviewing import Reviewing
from reticent.vault.watching import Watching

if TYPE_CHECKING:
    from reticent.audit.audit import Audit
    from reticent.masking.live import Live
    from reticent.sync.cloud import Cloud
    from reticent.vault.keys import Keys

Home = str | os.PathLike[str] | None


def _utc_now() -> datetime:
    return datetime.now(UTC)


@dataclass(frozen=True)
class Protection:
    """A key that is not in the keychain is under a passphrase."""

    in_keychain: bool
    has_recovery_key: bool


class Vault:
    """An open vault. Threads may share one, and several processes may each have their own.

    `home` is its folder: by default `RETICENT_HOME`, or the user's data folder. Without a
    `passphrase`, `RETICENT_PASSPHRASE` is used, and without that the keychain. Without `models`,
    the shipped ones are used.
    """

    def __init__(self, workspace: Workspace) -> None:
        """Each call is documented on the part that it is taken from."""
        self._workspace, self._mirror = workspace, ItemMirror(workspace)

        importing = Importing(workspace)
        self.import_files = importing.import_files
        self.import_text = importing.import_text
        self.add = importing.add
        self.look_again = importing.look_again
        self.read_by_older_models = importing.read_by_older_models

        watching = Watching(workspace)
        self.import_watched = watching.import_watched

        browsing = Browsing(workspace, self._mirror)
        self.items = browsing.items
        self.mirrored_items = browsing.mirrored_items
        self.items_with_ids = browsing.items_with_ids
        self.history = browsing.history
        self.timeline = browsing.timeline
        self.last_happened = browsing.last_happened
        self.items_mentioning = browsing.items_mentioning
        self.entities = browsing.entities
        self.overview = browsing.overview
        self.count = browsing.count
        self.revision = browsing.revision

        reviewing = Reviewing(workspace)
        self.prepare_review = reviewing.prepare_review
        self.approve = reviewing.approve
        self.approve_all = reviewing.approve_all
        self.downgrade = reviewing.downgrade
        self.choose_rung = reviewing.choose_rung
        self.check_edit = reviewing.check_edit
        self.edit = reviewing.edit
        self.reject = reviewing.reject
        self.revoke = reviewing.revoke
        self.review_again = reviewing.review_again
        self.archive = reviewing.archive

        recalling = Recalling(workspace)
        self.recall = recalling.recall
        self.index_in_background = recalling.index_in_background

        exporting = Exporting(workspace)
        self.export = exporting.export
        self.export_memory_files = exporting.export_memory_files
        self.export_instructions = exporting.export_instructions
        self.search_public = exporting.search_public

        forgetting = Forgetting(workspace)
        self.wipe_in_background = forgetting.wipe_in_background
        self.forget = forgetting.forget
        self.forget_soon = forgetting.forget_soon
        self.undo_forget = forgetting.undo_forget
        self.preview_forget = forgetting.preview_forget
        self.preview_forget_about = forgetting.preview_forget_about
        self.forget_about = forgetting.forget_about
        self.preview_forget_source = forgetting.preview_forget_source
        self.forget_source = forgetting.forget_source

        requests = ForgetRequests(workspace)
        self.forget_requests = requests.forget_requests
        self.confirm_request = requests.confirm_request
        self.undo_request = requests.undo_request
        self.forget_requested = requests.forget_requested

        configuring = Configuring(workspace)
        self.policy = configuring.policy
        self.policy_version = configuring.policy_version
        self.set_policy = configuring.set_policy
        self.preview_policy = configuring.preview_policy
        self.mark_private = configuring.mark_private
        self.mark_secret = configuring.mark_secret
        self.mark_not_private = configuring.mark_not_private
        self.owner_name = configuring.owner_name
        self.set_owner_name = configuring.set_owner_name
        self.preferences = configuring.preferences
        self.set_preferences = configuring.set_preferences

    @classmethod
    def create(
        cls,
        home: Home = None,
        *,
        name: str | None = None,
        passphrase: str | None = None,
        clock: Clock = _utc_now,
        models: Models | None = None,
    ) -> Self:
        """Make a new vault. `name` is the person's own, which is then always private."""

        def fill(session: Session) -> None:
            owner = (name or "").strip() or None
            session.add(Header(id=1, owner_name=owner, fingerprint_key=new_key()))
            session.add(PolicyVersion(yaml=Policy().to_yaml(), created_at=clock()))

        folder, master = _folder(home), new_key()
        folder.create(KeyFile.protecting(master, _chosen(passphrase), None), master, fill)
        return cls(Workspace(folder, master, clock, models or Models()))

    @classmethod
    def open(
        cls,
        home: Home = None,
        *,
        passphrase: str | None = None,
        recovery_key: str | None = None,
        clock: Clock = _utc_now,
        models: Models | None = None,
    ) -> Self:
        folder = _folder(home)
        master = unlock(folder, _chosen(passphrase), recovery_key)
        workspace = Workspace(folder, master, clock, models or Models())
        try:
            if not workspace.database.is_read_only:
                tidy(workspace)
        except BaseException:
            workspace.close()
            raise
        return cls(workspace)

    @classmethod
    def restore(
        cls,
        backup: str | os.PathLike[str],
        home: Home = None,
        *,
        backup_passphrase: str | None = None,
        recovery_key: str | None = None,
        passphrase: str | None = None,
        set_aside: bool = False,
        clock: Clock = _utc_now,
        models: Models | None = None,
    ) -> Self:
        """Bring back a backup, which `backup_passphrase` or `recovery_key` opens.

        A vault in `home` goes back to the backup, except that what was forgotten or revoked since
        stays so. With none there, or with `set_aside`, which moves it to a subfolder, a new one is
        made and its endpoints are paused. `passphrase` is the vault's, and by default the backup's.
        """
        from reticent.store.backup import Backup
        from reticent.vault.restoring import restore

        passphrase = _chosen(passphrase)
        opened = Backup(Path(backup).expanduser(), backup_passphrase or passphrase, recovery_key)
        folder, models = _folder(home), models or Models()
        return cls(restore(opened, folder, passphrase, clock, models, set_aside=set_aside))

    @staticmethod
    def exists(home: Home = None) -> bool:
        return _folder(home).exists()

    @staticmethod
    def protection(home: Home = None) -> Protection:
        """How a vault is locked. It needs no key."""
        keys = _folder(home).key_file()
        return Protection(keys.passphrase is None, keys.recovery is not None)

    @staticmethod
    def keychain_available() -> bool:
        return keychain.is_available()

    @property
    def home(self) -> Path:
        return self._workspace.folder.path

    # These parts bring libraries of their own, so they load when they are first used.

    @cached_property
    def cloud(self) -> "Cloud":
        from reticent.sync.cloud import Cloud

        return Cloud(self._workspace, self)

    @cached_property
    def live(self) -> "Live":
        from reticent.masking.live import Live

        return Live(self._workspace, self)

    @cached_property
    def keys(self) -> "Keys":
        from reticent.vault.keys import Keys

        return Keys(self._workspace, lambda: self.cloud)

    @cached_property
    def audit(self) -> "Audit":
        from reticent.audit.audit import Audit

        return Audit(self._workspace)

    def tidy(self) -> None:
        """Do what the clock has made due. Opening does it; a long-running program repeats it."""
        tidy(self._workspace)

    def close(self) -> None:
        self._workspace.close()
        self._mirror.clear()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


def _folder(home: Home) -> VaultFolder:
    return VaultFolder(default_home() if home is None else Path(home).expanduser())


def _chosen(passphrase: str | None) -> str | None:
    return passphrase_from_environment() if passphrase is None else passphrase
