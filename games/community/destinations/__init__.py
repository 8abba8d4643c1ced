"""Notices for the addresses that players give: chats in messengers, and the webhooks of programs."""
