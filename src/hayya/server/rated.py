"""Routes for finding a rated match, and for ratings."""

from fastapi import APIRouter

router = APIRouter(prefix="/api")
