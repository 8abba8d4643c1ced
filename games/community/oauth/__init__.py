"""Log in with madsite: OAuth and OpenID Connect, on django-allauth's provider."""
