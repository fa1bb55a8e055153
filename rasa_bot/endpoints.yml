# For `rasa shell`. Cube Tutor's own server runs the actions in its process, and does not read this.
action_endpoint:
  url: http://127.0.0.1:5055/webhook
