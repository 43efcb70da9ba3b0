"""Attacking what is shared, and acting on the items that helped."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtWidgets import QWidget

from reticent import Vault
from reticent.audit_items import Attack, AttackResult, AuditReport, Blame, Verdict
from reticent.items import Item
from reticent.values.taxonomy import PUBLISHED
from reticent_app.shell.desk import Desk
from reticent_app.shell.page import Page
from reticent_app.theme.colours import Tone
from reticent_app.widgets.controls import button, icon_button
from reticent_app.widgets.empty import empty_state
from reticent_app.widgets.forms import setting
from reticent_app.widgets.layout import Part, card, column, row, rule
from reticent_app.widgets.text import chip, label
from reticent_app.words.language import phrase, tr
from reticent_app.words.quantities import dotted, memories
from reticent_app.words.sentences import explain

_QUESTIONS = {
    Attack.EXACT_RECOVERY: phrase("Can a private value be read back?"),
    Attack.ATTRIBUTE: phrase("Can a private trait be guessed?"),
    Attack.LINKAGE: phrase("Can memories be linked to one person or thing?"),
    Attack.MEMBERSHIP: phrase("Can a suspicion be confirmed?"),
    Attack.INJECTION: phrase("Can an order to a model slip through?"),
    Attack.CANARY: phrase("Would a planted private value get out?"),
}
_VERDICTS: dict[Verdict, tuple[str, Tone]] = {
    Verdict.PASSED: (phrase("Within budget"), "accent"),
    Verdict.FAILED: (phrase("Over budget"), "danger"),
    Verdict.TOO_LITTLE_DATA: (phrase("Too little data"), "muted"),
}
_MOST_BLAMED = 4
# The report, and each item that it blames and that is still shared in the wording that it attacked.
_Reading = tuple[AuditReport | None, dict[str, Item]]


class AuditPage(Page[_Reading]):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._attacked: _Reading = None, {}

    def read(self, vault: Vault) -> _Reading:
        report, blamed = self._attacked
        shared = (item for item in vault.items_with_ids(blamed) if item.state in PUBLISHED)
        return report, {item.id: item for item in shared if item.text == blamed[item.id].text}

    def stand_in(self, reading: _Reading) -> QWidget | None:
        if reading[0]:
            return None
        advice = tr(
            "Reticent plays the attacker against what you approved, and shows which memories "
            "give too much away. It runs on this computer."
        )
        start = button(tr("Run the audit"), self._run, "primary")
        return empty_state("crosshair", tr("Test what the cloud knows"), advice, start)

    def draw(self, reading: _Reading) -> Iterable[Part]:
        report, blamed = reading
        if report is None:
            return
        headline = tr("An attack got too far") if report.failed else tr("No attack is over budget")
        scope = tr(
            "Measured on {memories}. Run it again after changes. Stronger attacks may exist.",
            memories=memories(report.public_items),
        )
        words = column(label(headline, "lead"), label(scope, "muted"), gap=2)
        yield row((words, 1), button(tr("Run it again"), self._run))
        results = [(tr(_QUESTIONS[attack]), each) for attack, each in report.attacks.items()]
        results.append((tr("Does anything else travel with a memory?"), report.payloads))
        for question, result in sorted(results, key=lambda r: r[1].verdict is not Verdict.FAILED):
            yield self._card(question, result, blamed)

    def _run(self) -> None:
        def done(attacked: _Reading) -> None:
            if attacked[0] and not attacked[0].cancelled:
                self._attacked = attacked
                self.refresh()

        self.session.run_task(
            tr("Auditing"),
            lambda vault, progress: _with_blamed(vault, vault.audit.run(progress)),
            done,
            owner=self,
        )

    def _card(self, question: str, result: AttackResult, blamed: dict[str, Item]) -> QWidget:
        verdict, tone = _VERDICTS[result.verdict]
        open_ = [blame for blame in result.items if blame.id in blamed]
        more = len(open_) - _MOST_BLAMED
        return card(
            row((label(question, "strong"), 1), chip(tr(verdict), tone)),
            label(explain(result.summary), "muted"),
            label(_figure(result), "small"),
            column(rule(), margins=(0, 6, 0, 6)) if open_ else None,
            *(self._culprit(blame, blamed[blame.id]) for blame in open_[:_MOST_BLAMED]),
            label(tr("And {n} more, which follow as you deal with these.", n=more), "small")
            if more > 0
            else None,
            gap=4,
        )

    def _culprit(self, blame: Blame, item: Item) -> QWidget:
        decisions = self.desk.decisions
        return setting(
            item.text,
            explain(blame.reason),
            button(tr("Downgrade"), partial(decisions.downgrade, [item])),
            button(tr("Revoke"), partial(decisions.revoke, [item])),
            icon_button(tr("Forget"), "trash", partial(decisions.forget, [item])),
        )


def _with_blamed(vault: Vault, report: AuditReport) -> _Reading:
    results = (*report.attacks.values(), report.payloads)
    items = vault.items_with_ids(blame.id for result in results for blame in result.items)
    return report, {item.id: item for item in items}


def _figure(result: AttackResult) -> str:
    def written(number: float) -> str:
        return f"{number:.2f}" if result.unit == "auc" else f"{number:.1%}"

    interval = "–".join(map(written, result.interval or ()))
    return dotted(
        None if result.figure is None else tr("Measured {n}", n=written(result.figure)),
        tr("95% interval {range}", range=interval) if interval else None,
        tr("Budget {n}", n=written(result.budget)),
        tr("AUC, where 0.50 is guessing") if result.unit == "auc" else None,
    )
