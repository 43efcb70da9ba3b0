"""What an import read, kept and skipped."""

from PySide6.QtWidgets import QWidget

from reticent.items import ImportSummary
from reticent_app.widgets.controls import Action, code_view
from reticent_app.widgets.figures import figures
from reticent_app.widgets.forms import facts
from reticent_app.widgets.sheet import Sheet
from reticent_app.words.language import tr
from reticent_app.words.sentences import explain


def show_summary(parent: QWidget, summary: ImportSummary, review: Action) -> None:
    read = summary.read
    title = tr("Import stopped early") if summary.cancelled else tr("Import finished")
    counts = {
        tr("Already imported"): summary.known_messages - summary.reread_messages,
        tr("Read again"): summary.reread_messages,
        tr("Marked private, not stored"): summary.private_messages,
        tr("Secrets cut out"): summary.dropped,
        tr("Repeats merged"): summary.repeated_facts,
        tr("Forgotten before, kept out"): summary.forgotten_before,
        tr("Withheld because a chat asked"): summary.asked_to_forget,
        tr("Replaced by something newer"): summary.replaced,
        tr("Older memories erased"): summary.taken_back.erased,
        tr("Older memories redacted"): summary.taken_back.redacted,
        tr("Older memories withdrawn"): summary.taken_back.withdrawn,
    }
    formats = (f"{count:,} ({explain(name)})" for name, count in read.formats.most_common())
    lines = [(tr("Conversations"), "\n".join(formats))] if read.formats else []
    lines += [(name, f"{count:,}") for name, count in counts.items() if count]
    for name, tally in (
        (tr("Skipped"), read.skipped),
        (tr("Read with a flaw"), read.warnings),
    ):
        if tally:
            reasons = (f"{explain(reason)}: {count:,}" for reason, count in tally.most_common(6))
            lines.append((name, "\n".join(reasons)))
    sheet = Sheet(parent, title, 560)
    if summary.proposed or summary.asked_to_forget:
        sheet.accepted.connect(review)
        sheet.offer(tr("Review them"), sheet.accept, "primary")
    if summary.cancelled:
        sheet.status.say(tr("Import the same files again to carry on from here."))
    sheet.present(
        figures(
            (f"{summary.new_messages:,}", tr("New messages")),
            (f"{summary.new_facts:,}", tr("New memories")),
            (f"{summary.proposed:,}", tr("Proposed for sharing")),
        ),
        facts(lines),
        code_view(tr("Problems"), "\n".join(read.problems), 80) if read.problems else None,
        dismiss=tr("Close"),
    )
