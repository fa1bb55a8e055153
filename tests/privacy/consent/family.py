"""What a student leaves behind, and what each viewer is given of it. A thing is a kind and a number."""

from sqlalchemy import select

from privacy.consent.policy import DataKind
from privacy.storage.schema import answers, exchanges, games, unknown_questions

KINDS = (DataKind.TEXT, DataKind.COMMUNICATION, DataKind.INTERFACE)


def chat(school, student, number):
    with school.transaction(student, idempotency_key=str(number)) as transaction:
        transaction.record_exchange(str(number), str(number), "teach", None)
        transaction.keep_unknown_question(str(number))
        transaction.record_game(str(number), transaction.now, turns=number)
        transaction.answer({"text": number})
        return transaction.now


def stored(school, student):
    """Read from the tables themselves."""
    with school.store.database.reading() as connection:
        key = school.store.stored_key(connection, student.id)

        def column(of):
            return connection.scalars(select(of).where(of.table.c.student_id == student.id, of.is_not(None)))

        texts = {int(key.open("message", each)["text"]) for each in column(exchanges.c.message)}
        assert texts == {int(key.open("question", each)) for each in column(unknown_questions.c.text)}
        return {
            *((DataKind.TEXT, number) for number in texts),
            *((DataKind.COMMUNICATION, int(key.open("reply", each))) for each in column(exchanges.c.reply)),
            *((DataKind.INTERFACE, turns) for turns in column(games.c.turns)),
        }


def replies_for_retries(school, student):
    with school.store.database.reading() as connection:
        key = school.store.stored_key(connection, student.id)
        sealed = connection.scalars(select(answers.c.result).filter_by(student_id=student.id))
        return {key.open("answer", each)["text"] for each in sealed}


def shown(school, viewer, student):
    _, conversations = school.for_viewer(viewer).students.conversations(student.id)
    return sides(vars(exchange) for each in conversations for exchange in each.exchanges)


def downloaded(school, viewer, student):
    copy = school.for_viewer(viewer).rights.export(student.id)
    said = sides(exchange for each in copy["conversations"] for exchange in each["exchanges"])
    questions = {(DataKind.TEXT, int(each["text"])) for each in copy["unknown_questions"]}
    assert questions == {each for each in said if each[0] is DataKind.TEXT}
    return said | {(DataKind.INTERFACE, game["turns"]) for game in copy["games"] if "turns" in game}


def sides(said):
    return {
        (kind, int(exchange[side]))
        for exchange in said
        for kind, side in ((DataKind.TEXT, "text"), (DataKind.COMMUNICATION, "reply"))
        if exchange[side]
    }
