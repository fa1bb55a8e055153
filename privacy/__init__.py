"""Storage, encryption, accounts and consent."""
