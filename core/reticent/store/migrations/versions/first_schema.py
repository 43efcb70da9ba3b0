"""The first schema."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "access_tokens",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("kind", sa.String(32), nullable=False),
        sa.Column("digest", sa.LargeBinary(), nullable=False),
        sa.Column("created_at", sa.Float(), nullable=False),
        sa.Column("last_used_at", sa.Float(), nullable=True),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_access_tokens")),
        sa.UniqueConstraint("digest", name=op.f("uq_access_tokens_digest")),
        sa.UniqueConstraint("name", name=op.f("uq_access_tokens_name")),
    )
    op.create_table(
        "client_requests",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("at", sa.Float(), nullable=False),
        sa.Column("client", sa.String(), nullable=False),
        sa.Column("verified", sa.Boolean(), nullable=False),
        sa.Column("channel", sa.String(), nullable=False),
        sa.Column("action", sa.String(), nullable=False),
        sa.Column("read", sa.JSON(), nullable=False),
        sa.Column("written", sa.JSON(), nullable=False),
        sa.Column("private", sa.Boolean(), nullable=False),
        sa.Column("masked", sa.Integer(), nullable=False),
        sa.Column("detail", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_client_requests")),
    )
    op.create_table(
        "endpoints",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("kind", sa.String(32), nullable=False),
        sa.Column("url", sa.String(), nullable=False),
        sa.Column("user_id", sa.String(), nullable=False),
        sa.Column("api_key", sa.String(), nullable=True),
        sa.Column("paused", sa.String(), nullable=True),
        sa.Column("key_refused", sa.Boolean(), nullable=False),
        sa.Column("leaving", sa.Boolean(), nullable=False),
        sa.Column("removed", sa.Boolean(), nullable=False),
        sa.Column("problem", sa.String(), nullable=True),
        sa.Column("failures", sa.Integer(), nullable=False),
        sa.Column("retry_at", sa.Float(), nullable=True),
        sa.Column("busy_until", sa.Float(), nullable=True),
        sa.Column("synced_at", sa.Float(), nullable=True),
        sa.Column("read_back_at", sa.Float(), nullable=True),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_endpoints")),
    )
    op.create_table(
        "entities",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("privacy_type", sa.String(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_entities")),
    )
    op.create_table(
        "fingerprints",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("digest", sa.LargeBinary(), nullable=False),
        sa.Column("bucket", sa.Integer(), nullable=False),
        sa.Column("length", sa.Integer(), nullable=False),
        sa.Column("why", sa.String(32), nullable=False),
        sa.Column("privacy_type", sa.String(), nullable=False),
        sa.Column("expires_at", sa.Float(), nullable=True),
        sa.Column("looked_back", sa.Boolean(), nullable=False),
        sa.Column("settled", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_fingerprints")),
        sa.UniqueConstraint("digest", name=op.f("uq_fingerprints_digest")),
        sqlite_autoincrement=True,
    )
    op.create_index(
        op.f("ix_fingerprints_expires_at"), "fingerprints", ["expires_at"], unique=False
    )
    op.create_index(op.f("ix_fingerprints_settled"), "fingerprints", ["settled"], unique=False)
    op.create_table(
        "header",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("owner_name", sa.String(), nullable=True),
        sa.Column("fingerprint_key", sa.LargeBinary(), nullable=False),
        sa.Column("preferences", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("knowledge_epoch", sa.Integer(), nullable=False),
        sa.Column("erasures", sa.Integer(), nullable=False),
        sa.Column("wiped_erasures", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_header")),
    )
    op.create_table(
        "policy_versions",
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("yaml", sa.String(), nullable=False),
        sa.Column("created_at", sa.Float(), nullable=False),
        sa.PrimaryKeyConstraint("version", name=op.f("pk_policy_versions")),
    )
    op.create_table(
        "receipts",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("at", sa.Float(), nullable=False),
        sa.Column("facts", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_receipts")),
    )
    op.create_table(
        "sources",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("origin", sa.String(), nullable=False),
        sa.Column("sharing", sa.String(32), nullable=False),
        sa.Column("inferred", sa.Boolean(), nullable=False),
        sa.Column("forgotten", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_sources")),
    )
    op.create_table(
        "tombstones",
        sa.Column("digest", sa.LargeBinary(), nullable=False),
        sa.Column("settled", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("digest", name=op.f("pk_tombstones")),
    )
    op.create_index(op.f("ix_tombstones_settled"), "tombstones", ["settled"], unique=False)
    op.create_table(
        "upstream",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("settings", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("api_key", sa.String(), nullable=True),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_upstream")),
    )
    op.create_table(
        "watched_files",
        sa.Column("path", sa.LargeBinary(), nullable=False),
        sa.Column("stamp", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("path", name=op.f("pk_watched_files")),
    )
    op.create_table(
        "messages",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("source_id", sa.String(), nullable=False),
        sa.Column("said_at", sa.Float(), nullable=True),
        sa.Column("imported_at", sa.Float(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("has_drops", sa.Boolean(), nullable=False),
        sa.Column("reread", sa.Boolean(), nullable=False),
        sa.Column("transcript_since", sa.Float(), nullable=True),
        sa.Column("transcript", sa.String(), nullable=True),
        sa.ForeignKeyConstraint(["source_id"], ["sources.id"], name=op.f("fk_messages_source_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_messages")),
    )
    op.create_index(op.f("ix_messages_source_id"), "messages", ["source_id"], unique=False)
    op.create_index(
        op.f("ix_messages_transcript_since"), "messages", ["transcript_since"], unique=False
    )
    op.create_table(
        "spellings",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("entity_id", sa.Integer(), nullable=False),
        sa.Column("text", sa.String(), nullable=False),
        sa.Column("folded", sa.String(), nullable=False),
        sa.Column("privacy_type", sa.String(), nullable=False),
        sa.Column("level", sa.String(32), nullable=False),
        sa.Column("settled", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["entity_id"], ["entities.id"], name=op.f("fk_spellings_entity_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_spellings")),
        sa.UniqueConstraint("folded", name=op.f("uq_spellings_folded")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_spellings_entity_id"), "spellings", ["entity_id"], unique=False)
    op.create_index(op.f("ix_spellings_settled"), "spellings", ["settled"], unique=False)
    op.create_table(
        "aliases",
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("entity_id", sa.Integer(), nullable=True),
        sa.Column("spelling_id", sa.Integer(), nullable=True),
        sa.Column("scope", sa.String(32), nullable=False),
        sa.Column("context", sa.String(), nullable=False),
        sa.Column("expires_at", sa.Float(), nullable=True),
        sa.ForeignKeyConstraint(
            ["entity_id"], ["entities.id"], name=op.f("fk_aliases_entity_id"), ondelete="SET NULL"
        ),
        sa.ForeignKeyConstraint(
            ["spelling_id"],
            ["spellings.id"],
            name=op.f("fk_aliases_spelling_id"),
            ondelete="SET NULL",
        ),
        sa.PrimaryKeyConstraint("name", name=op.f("pk_aliases")),
    )
    op.create_index(op.f("ix_aliases_entity_id"), "aliases", ["entity_id"], unique=False)
    op.create_index(op.f("ix_aliases_expires_at"), "aliases", ["expires_at"], unique=False)
    op.create_index(op.f("ix_aliases_spelling_id"), "aliases", ["spelling_id"], unique=False)
    op.create_table(
        "facts",
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("key", sa.LargeBinary(), nullable=False),
        sa.Column("message_id", sa.String(), nullable=False),
        sa.Column("said_at", sa.Float(), nullable=True),
        sa.Column("imported_at", sa.Float(), nullable=False),
        sa.Column("kept_since", sa.Float(), nullable=False),
        sa.Column("text", sa.String(), nullable=False),
        sa.Column("detection", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("detector_version", sa.String(), nullable=False),
        sa.Column("slot", sa.String(), nullable=True),
        sa.Column("stale", sa.Boolean(), nullable=False),
        sa.Column("policy_version", sa.Integer(), nullable=False),
        sa.Column("level", sa.String(32), nullable=False),
        sa.Column("route", sa.String(32), nullable=False),
        sa.Column("rule", sa.String(), nullable=False),
        sa.Column("reason", sa.String(), nullable=False),
        sa.Column("confidence", sa.Double(), nullable=False),
        sa.Column("subject", sa.String(), nullable=False),
        sa.Column("ladder", sa.JSON(), nullable=False),
        sa.Column("state", sa.String(32), nullable=False),
        sa.Column("rung", sa.Integer(), nullable=False),
        sa.Column("public_text", sa.String(), nullable=True),
        sa.Column("leave", sa.JSON(none_as_null=True), nullable=False),
        sa.Column("traits", sa.JSON(none_as_null=True), nullable=True),
        sa.Column("scope", sa.String(32), nullable=True),
        sa.Column("expires_at", sa.Float(), nullable=True),
        sa.Column("chosen", sa.Boolean(), nullable=False),
        sa.Column("asked_to_forget", sa.Boolean(), nullable=False),
        sa.Column("archived", sa.Boolean(), nullable=False),
        sa.Column("redacted", sa.Boolean(), nullable=False),
        sa.Column("forget_at", sa.Float(), nullable=True),
        sa.Column("superseded_by", sa.String(), nullable=True),
        sa.Column("times_recalled", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["message_id"], ["messages.id"], name=op.f("fk_facts_message_id")),
        sa.PrimaryKeyConstraint("number", name=op.f("pk_facts")),
        sa.UniqueConstraint("id", name=op.f("uq_facts_id")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_facts_expires_at"), "facts", ["expires_at"], unique=False)
    op.create_index(op.f("ix_facts_forget_at"), "facts", ["forget_at"], unique=False)
    op.create_index(op.f("ix_facts_key"), "facts", ["key"], unique=False)
    op.create_index(op.f("ix_facts_message_id"), "facts", ["message_id"], unique=False)
    op.create_index(op.f("ix_facts_public_text"), "facts", ["public_text"], unique=False)
    op.create_index("ix_facts_queue", "facts", ["state", "subject", "confidence"], unique=False)
    op.create_index(op.f("ix_facts_slot"), "facts", ["slot"], unique=False)
    op.create_index(op.f("ix_facts_stale"), "facts", ["stale"], unique=False)
    op.create_index(op.f("ix_facts_times_recalled"), "facts", ["times_recalled"], unique=False)
    op.create_index(op.f("ix_facts_traits"), "facts", ["traits"], unique=False)
    op.create_table(
        "forget_requests",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("message_id", sa.String(), nullable=False),
        sa.Column("subject", sa.String(), nullable=False),
        sa.Column("checked_up_to", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["message_id"], ["messages.id"], name=op.f("fk_forget_requests_message_id")
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_forget_requests")),
    )
    op.create_table(
        "events",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("fact_number", sa.Integer(), nullable=True),
        sa.Column("at", sa.Float(), nullable=False),
        sa.Column("action", sa.String(), nullable=False),
        sa.Column("detail", sa.String(), nullable=False),
        sa.Column("policy_version", sa.Integer(), nullable=True),
        sa.ForeignKeyConstraint(
            ["fact_number"],
            ["facts.number"],
            name=op.f("fk_events_fact_number"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_events")),
    )
    op.create_index(op.f("ix_events_fact_number"), "events", ["fact_number"], unique=False)
    op.create_table(
        "excerpts",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("fact_number", sa.Integer(), nullable=False),
        sa.Column("message_id", sa.String(), nullable=False),
        sa.Column("said", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(
            ["fact_number"],
            ["facts.number"],
            name=op.f("fk_excerpts_fact_number"),
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(
            ["message_id"], ["messages.id"], name=op.f("fk_excerpts_message_id")
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_excerpts")),
    )
    op.create_index(op.f("ix_excerpts_fact_number"), "excerpts", ["fact_number"], unique=False)
    op.create_index(op.f("ix_excerpts_message_id"), "excerpts", ["message_id"], unique=False)
    op.create_table(
        "masked_texts",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("output", sa.LargeBinary(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("alias", sa.String(), nullable=False),
        sa.Column("spelling_id", sa.Integer(), nullable=True),
        sa.Column("text", sa.String(), nullable=False),
        sa.Column("expires_at", sa.Float(), nullable=True),
        sa.ForeignKeyConstraint(["alias"], ["aliases.name"], name=op.f("fk_masked_texts_alias")),
        sa.ForeignKeyConstraint(
            ["spelling_id"],
            ["spellings.id"],
            name=op.f("fk_masked_texts_spelling_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_masked_texts")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_masked_texts_alias"), "masked_texts", ["alias"], unique=False)
    op.create_index(
        op.f("ix_masked_texts_expires_at"), "masked_texts", ["expires_at"], unique=False
    )
    op.create_index(op.f("ix_masked_texts_output"), "masked_texts", ["output"], unique=False)
    op.create_index(
        op.f("ix_masked_texts_spelling_id"), "masked_texts", ["spelling_id"], unique=False
    )
    op.create_table(
        "mentions",
        sa.Column("fact_number", sa.Integer(), nullable=False),
        sa.Column("spelling_id", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["fact_number"],
            ["facts.number"],
            name=op.f("fk_mentions_fact_number"),
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(
            ["spelling_id"],
            ["spellings.id"],
            name=op.f("fk_mentions_spelling_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("fact_number", "spelling_id", name=op.f("pk_mentions")),
    )
    op.create_index(op.f("ix_mentions_spelling_id"), "mentions", ["spelling_id"], unique=False)
    op.create_table(
        "publications",
        sa.Column("id", sa.String(), nullable=False),
        sa.Column("fact_number", sa.Integer(), nullable=True),
        sa.Column("text", sa.String(), nullable=True),
        sa.Column("approved_at", sa.Float(), nullable=False),
        sa.Column("withdrawn_at", sa.Float(), nullable=True),
        sa.Column("receipt_id", sa.String(), nullable=True),
        sa.ForeignKeyConstraint(
            ["fact_number"],
            ["facts.number"],
            name=op.f("fk_publications_fact_number"),
            ondelete="SET NULL",
        ),
        sa.ForeignKeyConstraint(
            ["receipt_id"], ["receipts.id"], name=op.f("fk_publications_receipt_id")
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_publications")),
    )
    op.create_index(
        op.f("ix_publications_fact_number"), "publications", ["fact_number"], unique=False
    )
    op.create_index(
        op.f("ix_publications_receipt_id"), "publications", ["receipt_id"], unique=False
    )
    op.create_index(
        op.f("ix_publications_withdrawn_at"), "publications", ["withdrawn_at"], unique=False
    )
    op.create_table(
        "search_entries",
        sa.Column("fact_number", sa.Integer(), nullable=False),
        sa.Column("words", sa.LargeBinary(), nullable=False),
        sa.Column("vector", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(
            ["fact_number"],
            ["facts.number"],
            name=op.f("fk_search_entries_fact_number"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("fact_number", name=op.f("pk_search_entries")),
    )
    op.create_table(
        "text_aliases",
        sa.Column("key", sa.LargeBinary(), nullable=False),
        sa.Column("alias", sa.String(), nullable=False),
        sa.ForeignKeyConstraint(["alias"], ["aliases.name"], name=op.f("fk_text_aliases_alias")),
        sa.PrimaryKeyConstraint("key", name=op.f("pk_text_aliases")),
    )
    op.create_table(
        "deliveries",
        sa.Column("endpoint_id", sa.Integer(), nullable=False),
        sa.Column("publication_id", sa.String(), nullable=False),
        sa.Column("copy", sa.String(32), nullable=False),
        sa.Column("remote_id", sa.String(), nullable=True),
        sa.Column("unanswered", sa.Integer(), nullable=False),
        sa.Column("sent_at", sa.Float(), nullable=True),
        sa.Column("wait_until", sa.Float(), nullable=True),
        sa.Column("gone_at", sa.Float(), nullable=True),
        sa.ForeignKeyConstraint(
            ["endpoint_id"], ["endpoints.id"], name=op.f("fk_deliveries_endpoint_id")
        ),
        sa.ForeignKeyConstraint(
            ["publication_id"], ["publications.id"], name=op.f("fk_deliveries_publication_id")
        ),
        sa.PrimaryKeyConstraint("endpoint_id", "publication_id", name=op.f("pk_deliveries")),
    )
    op.create_index(
        op.f("ix_deliveries_publication_id"), "deliveries", ["publication_id"], unique=False
    )
    op.create_table(
        "sent_requests",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("at", sa.Float(), nullable=False),
        sa.Column("endpoint_id", sa.Integer(), nullable=False),
        sa.Column("action", sa.String(32), nullable=False),
        sa.Column("publication_id", sa.String(), nullable=True),
        sa.Column("confirmed", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["endpoint_id"], ["endpoints.id"], name=op.f("fk_sent_requests_endpoint_id")
        ),
        sa.ForeignKeyConstraint(
            ["publication_id"], ["publications.id"], name=op.f("fk_sent_requests_publication_id")
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_sent_requests")),
    )
