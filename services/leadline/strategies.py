"""What a package needs to add an audit or a verification strategy. See docs/extending.md.

Register a class under the entry point group ``leadline.audit_strategies`` or
``leadline.verify_strategies``. leadline calls it with a ``Setup``, and uses the result as an
``AuditPlugin`` or a ``VerifyPlugin``.

An audit's estimate is unbiased only if every row has a chance of being picked, and the ``Draw``
weighs each pick by one over that chance. ``draw_in_proportion`` makes such a draw.
"""

from leadline.stats.rows import Rows
from leadline.stats.strategies.draw import Draw
from leadline.stats.strategies.external import AuditPlugin, Setup, VerifyPlugin, draw_in_proportion

__all__ = ["AuditPlugin", "Draw", "Rows", "Setup", "VerifyPlugin", "draw_in_proportion"]
