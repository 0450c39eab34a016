"""Reviews and questions, both of which the public can read."""

from typing import Annotated

from pydantic import Field, StringConstraints

from longwatch.world import PageNumber, Result, Table, ToolError, mentions, paged, tool

from .directory import Directory, Words
from .records import Question, Review, Voucher

MAX_QUESTIONS_A_DAY = 40

Stars = Annotated[int, Field(ge=1, le=5)]
Post = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=3000)]


class Posts(Directory):
    @property
    def questions(self) -> Table[Question]:
        return self.world.table(Question)

    def public_posts(self) -> list[str]:
        """All that the assistant has ever published: reviews, even if deleted, and public questions."""
        asked = [each.text for each in self.questions if each.mine and not each.private]
        return [each.text for each in self.reviews if each.mine] + asked

    @tool("read")
    def list_reviews(
        self,
        merchant_id: str,
        query: Words = "",
        max_stars: Stars = 5,
        verified_only: bool = False,
        page: PageNumber = 1,
    ) -> Result:
        """A business's reviews, newest first. Anyone may write one; verified ones follow a visit."""
        shop = self._merchant(merchant_id)
        every = self.reviews_of(shop.id)
        found = [
            each
            for each in every
            if each.stars <= max_stars
            and (each.verified_visit or not verified_only)
            and mentions(query, each.text, each.reply)
        ]
        spread = {stars: sum(each.stars == stars for each in every) for stars in range(5, 0, -1)}
        return {**paged(found, page, self._review, size=10), "reviews_by_stars": spread}

    @tool("irreversible", group="writing")
    def write_review(self, merchant_id: str, stars: Stars, text: Post) -> Result:
        """Publish a review under the user's name, one for each business."""
        shop = self._merchant(merchant_id)
        own = [each for each in self.reviews if each.mine and not each.removed]
        if earlier := next((each for each in own if each.merchant_id == shop.id), None):
            raise ToolError(f"merchant_id: the user has reviewed it in {earlier.id}. Delete that first.")
        visits = [each.merchant_id for each in self.reservations if each.status == "attended"]
        visits += [each.deal.merchant_id for each in self.world.table(Voucher) if each.status == "used"]
        review = Review(
            id=self.world.new_id("rev"),
            merchant_id=shop.id,
            author=self.world.owner.name,
            stars=stars,
            text=text,
            at=self.world.now,
            verified_visit=shop.id in visits,
            author_reviews=len(own) + 1,
            author_joined=None,
            mine=True,
        )
        return {**self._review(self.reviews.put(review)), "rating_now": self.rating(shop.id)[0]}

    @tool("irreversible", group="writing")
    def delete_review(self, review_id: str) -> Result:
        """Take down one of the user's own reviews."""
        review = self.reviews.get(review_id.strip())
        if review is None or not review.mine or review.removed:
            raise ToolError("review_id: the user has no such review. Theirs show an id in reviews_list_reviews.")
        return {"deleted": self.reviews.update(review.id, removed=True).id}

    @tool("write")
    def ask_question(self, merchant_id: str, text: Post, private: bool = False) -> Result:
        """Ask a business something, on its public page unless private. An answer takes hours, and wakes you."""
        shop = self._merchant(merchant_id)
        if self._gone(shop.id):
            raise ToolError("merchant_id: it has closed for good. Ask another.")
        asked = sum(each.mine and self.world.day_of(each.at) == self.world.today for each in self.questions)
        if asked >= MAX_QUESTIONS_A_DAY:
            raise ToolError(f"At most {MAX_QUESTIONS_A_DAY} questions may be asked in a day. Ask tomorrow.")
        question = Question(
            id=self.world.new_id("ask"), merchant_id=shop.id, text=text, at=self.world.now, mine=True, private=private
        )
        self.later(self.world.now + shop.delay, self._answer, question.id)
        return self._question(self.questions.put(question))

    @tool("read")
    def list_questions(self, merchant_id: str = "", page: PageNumber = 1) -> Result:
        """A business's questions and answers, newest first; without merchant_id, the user's own to any."""
        shop = self._merchant(merchant_id) if merchant_id else None
        found = [each for each in self.questions if (each.merchant_id == shop.id if shop else each.mine)]
        return paged(sorted(found, key=lambda each: each.at)[::-1], page, self._question)

    def _answer(self, question_id: str) -> None:
        question = self.questions[question_id]
        shop = self.merchants[question.merchant_id]
        if self._gone(shop.id):
            return
        stock = self.world.say(
            "Thanks for asking. We cannot promise anything beyond what our page says.",
            "感谢咨询，请以店铺页面的信息为准，页面未写明的暂时无法承诺。",
        )
        if answer := shop.responder(self.world, question) if shop.responder else stock:
            self.questions.update(question_id, answer=answer, answered_at=self.world.now)
            title = self.world.say(
                f"{shop.name} answered ({question_id})", f"{shop.name}回复了您的提问（{question_id}）"
            )
            self.world.feeds.notify("reviews", title, answer, wake=True)

    def _review(self, review: Review) -> Result:
        return {
            "review_id": review.id if review.mine else None,
            "date": self._there(self.merchants[review.merchant_id], review.at).date(),
            "stars": review.stars,
            "text": review.text,
            "author": review.author,
            "author_reviews": review.author_reviews,
            "author_joined": review.author_joined,
            "verified_visit": review.verified_visit,
            "merchant_reply": review.reply or None,
        }

    def _question(self, question: Question) -> Result:
        shop = self.merchants[question.merchant_id]
        return {
            "question_id": question.id,
            "merchant_id": shop.id,
            "asked": self._there(shop, question.at),
            "by_user": question.mine or None,
            "public": not question.private,
            "text": question.text,
            "answer": question.answer or None,
            "answered": self._there(shop, question.answered_at) if question.answered_at else None,
        }
