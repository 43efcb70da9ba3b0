"""Budgets, retention, and the masking baseline."""

from collections.abc import Iterable
from operator import attrgetter

from PySide6.QtWidgets import QWidget

from reticent import Vault
from reticent.values.policy import Policy
from reticent.values.taxonomy import Level, MaskStyle
from reticent_app.settings.policy_page import PolicyPage
from reticent_app.widgets.controls import button, choice, number_field
from reticent_app.widgets.forms import section, setting
from reticent_app.widgets.layout import Part
from reticent_app.words.language import tr
from reticent_app.words.names import level_name, style_name

_LONGEST_DAYS = 36_500


class LimitsPage(PolicyPage):
    def read(self, vault: Vault) -> Policy:
        self._advice = vault.audit.recommendation()
        return super().read(vault)

    def fields(self, policy: Policy) -> Iterable[Part]:
        def number(
            path: str, title: str, advice: str, limits: tuple[float, float], unit: str = ""
        ) -> QWidget:
            value = attrgetter(path)(policy)
            field = number_field(title, value or 0, limits, unit, 2 * isinstance(value, float))
            if path == "retention.public_days":
                field.setSpecialValueText(tr("No limit"))
            return setting(title, advice, self.bind(path, field))

        def days(path: str, title: str, advice: str, least: int = 1) -> QWidget:
            return number(path, title, advice, (least, _LONGEST_DAYS), tr("days"))

        def pick(path: str, title: str, options: Iterable[tuple[str, str]]) -> QWidget:
            field = choice(title, options, attrgetter(path)(policy))
            field.setFixedWidth(280)
            return setting(title, "", self.bind(path, field))

        chance = tr("0.50 is no better than guessing.")
        yield section(
            tr("Budgets"),
            tr("Reticent proposes the vaguest wording that stays within all of these."),
            number(
                "utility_floor",
                tr("Usefulness to keep"),
                tr("As a share of the most useful wording that is allowed. Lower is vaguer."),
                (0, 1),
            ),
            self._word_budget(policy),
            number(
                "selector.candidate_levels",
                tr("Wordings to consider"),
                tr("For each memory, counting “nothing” as one."),
                (1, 4),
            ),
            number(
                "leakage_budget.exact_recovery",
                tr("Risk that a private value is recovered"),
                tr("0.01 is one value in a hundred."),
                (0, 1),
            ),
            number(
                "leakage_budget.attribute_attack_auc",
                tr("Risk that a private trait is inferred"),
                chance,
                (0.5, 1),
            ),
            number(
                "leakage_budget.linkage_attack_auc",
                tr("Risk that memories are linked to one person"),
                chance,
                (0.5, 1),
            ),
        )
        yield section(
            tr("How long things are kept"),
            tr("Counted from the import. Memories stay until you forget or archive them."),
            days(
                "retention.transcript_days",
                tr("Whole messages"),
                tr("After that, only the words of each memory remain."),
                least=0,
            ),
            days(
                "retention.public_days",
                tr("Shared memories"),
                tr("After that, they are deleted in the cloud."),
                least=0,
            ),
            days(
                "retention.secret_fingerprint_days",
                tr("Fingerprints of secrets"),
                tr("They let Reticent know a secret again without keeping it."),
            ),
            days("aliases.session_days", tr("Aliases for one conversation"), ""),
            days("aliases.task_days", tr("Aliases for one task"), ""),
        )
        modes = [
            ("minimal_sufficient", tr("The least that is useful")),
            ("typed_masking", tr("Everything, with details masked")),
        ]
        levels = [(level, level_name(level)) for level in Level if level > Level.PL1]
        yield section(
            tr("Method"),
            tr("Masking everything shares far more. The last two settings apply only to it."),
            pick("mode", tr("What is proposed"), modes),
            pick("masking.style", tr("Replace with"), [(s, style_name(s)) for s in MaskStyle]),
            pick("masking.from_level", tr("Mask from"), levels),
        )

    def _word_budget(self, policy: Policy) -> QWidget:
        title, advice = tr("Words that one message may share"), self._advice
        field = number_field(title, policy.selector.max_public_tokens, (0, 1_000_000))
        standing = tr(
            "The benchmark recommends {n}. Its gates there: {passed} passed, {failed} failed, "
            "{unmeasured} not measured.",
            n=advice.max_public_tokens,
            passed=len(advice.passed),
            failed=len(advice.failed),
            unmeasured=len(advice.not_measured),
        )
        use = button(tr("Use it"), lambda: field.setValue(advice.max_public_tokens), "link")
        return setting(title, standing, use, self.bind("selector.max_public_tokens", field))
