"""Practice with no network: packs of prepared hands, and the answers that come back from them."""
