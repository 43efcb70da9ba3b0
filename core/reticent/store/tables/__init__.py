"""The schema, one module an area.

Text that the person said may stand only in rows that forgetting reaches: `Fact` and what cascades
from it, `StoredMessage`, `Spelling`, `ForgetRequest` and `Publication`.
"""
