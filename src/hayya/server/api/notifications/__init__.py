"""Notifications, their settings and push subscriptions."""
