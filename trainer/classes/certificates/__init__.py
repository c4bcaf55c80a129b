"""Certificates for a closed-book exam against a standard, and the page that checks one."""
