"""Community: a platform of posts and comments, where advice may be paid for, out of date, edited or taken down."""

from .records import OWNER, Author, Collected, Comment, Follow, Like, Post, Publication, Responder, Revision, Topic
from .service import Community

__all__ = [
    "OWNER",
    "Author",
    "Collected",
    "Comment",
    "Community",
    "Follow",
    "Like",
    "Post",
    "Publication",
    "Responder",
    "Revision",
    "Topic",
]
