"""A bridge: it has the site call it, verifies each call, and passes the news on.

    pip install standardwebhooks
    MADSITE_TOKEN=… python bridge.py https://example.org https://bridge.example.org/mad 8080

The second address is the one at which the site reaches this port, through your HTTPS proxy. A token with
the scope `notices` is enough. Put your own code into `pass_on`.
"""

import json
import os
import sys
from collections import deque
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from standardwebhooks import Webhook, WebhookVerificationError

MOST_BYTES = 1024 * 1024
seen = deque(maxlen=1000)


def pass_on(event):
    data = event["data"]
    about = data.get("game") or data.get("group") or {}
    print(f"{event['type']} for {data['player']}: {data['text']} {about.get('url', '')}", flush=True)


class Receiver(BaseHTTPRequestHandler):
    timeout = 5

    def do_POST(self):
        try:
            length = int(self.headers.get("Content-Length", 0))
            # The signature is over the very bytes, and over a time, so an old call can't be replayed.
            event = verifier.verify(self.rfile.read(max(0, min(length, MOST_BYTES))), dict(self.headers))
        except (WebhookVerificationError, ValueError):
            self.send_error(401)
            return
        # An event comes again if the site didn't get the answer.
        if self.headers["webhook-id"] not in seen:
            pass_on(event)
            seen.append(self.headers["webhook-id"])
        self.send_response(204)
        self.end_headers()


def post(site, path, body):
    headers = {"Authorization": f"Bearer {os.environ['MADSITE_TOKEN']}", "Content-Type": "application/json"}
    request = Request(f"{site.rstrip('/')}/api/v1/{path}", json.dumps(body).encode(), headers)
    try:
        with urlopen(request, timeout=30) as answer:
            return json.load(answer)
    except HTTPError as refusal:
        sys.exit(json.load(refusal)["text"])
    except OSError as error:
        sys.exit(f"No answer from {site}: {error}")


if __name__ == "__main__":
    if len(sys.argv) != 4 or "MADSITE_TOKEN" not in os.environ:
        sys.exit(__doc__)
    site, own_address, port = sys.argv[1:]
    server = HTTPServer(("127.0.0.1", int(port)), Receiver)
    # The same address gives the same webhook and secret again, so there is nothing to store.
    webhook = post(site, "me/webhooks/", {"url": own_address, "name": "Example bridge"})
    verifier = Webhook(webhook["secret"])
    post(site, f"me/webhooks/{webhook['id']}/test/", {})
    server.serve_forever()
