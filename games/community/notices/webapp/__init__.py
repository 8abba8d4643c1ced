"""The manifest and the service worker, which let a browser install the site and show pushes."""
