"""Reports, and what admins can do about them and about the site. See docs/admins/moderation.md."""
