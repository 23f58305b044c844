package org.stoadb.error;

/** The SQLSTATE of each kind of error: the standard's code, or PostgreSQL's where it has none. */
public enum SqlState {
    WRONG_PARAMETER_COUNT("07001"),
    UNEXPECTED_ROWS("07003"),
    NO_ROWS_TO_RETURN("07005"),
    INVALID_INDEX("07009"),
    CANNOT_OPEN("08001"),
    CONNECTION_CLOSED("08003"),
    NOT_SUPPORTED("0A000"),
    CARDINALITY_VIOLATION("21000"),
    STRING_TOO_LONG("22001"),
    OUT_OF_RANGE("22003"),
    INVALID_DATETIME("22007"),
    DATETIME_OVERFLOW("22008"),
    DIVISION_BY_ZERO("22012"),
    INVALID_CAST("22018"),
    INVALID_CHARACTER("22021"),
    INVALID_ARGUMENT("22023"),
    BAD_FILE_FORMAT("22P04"),
    NOT_NULL_VIOLATION("23502"),
    FOREIGN_KEY_VIOLATION("23503"),
    UNIQUE_VIOLATION("23505"),
    CHECK_VIOLATION("23514"),
    INVALID_CURSOR_STATE("24000"),
    INVALID_TRANSACTION_STATE("25000"),
    READ_ONLY("25006"),
    DEPENDENT_OBJECTS("2BP01"),
    UNKNOWN_SAVEPOINT("3B001"),
    UNKNOWN_SCHEMA("3F000"),
    BUSY("40001"),
    INVALID_STATEMENT("42000"),
    SYNTAX_ERROR("42601"),
    AMBIGUOUS_COLUMN("42702"),
    UNKNOWN_COLUMN("42703"),
    UNKNOWN_OBJECT("42704"),
    DUPLICATE_OBJECT("42710"),
    TYPE_MISMATCH("42804"),
    UNKNOWN_FUNCTION("42883"),
    UNKNOWN_TABLE("42P01"),
    OUT_OF_MEMORY("53200"),
    LIMIT_EXCEEDED("54000"),
    CANCELLED("57014"),
    IO_ERROR("58030"),
    OUT_OF_SEQUENCE("HY010"),
    INTERNAL("XX000"),
    CORRUPT("XX001");

    private final String code;

    SqlState(String code) {
        this.code = code;
    }

    public String code() {
        return code;
    }

    /** Makes an error of this kind. The message names the value or place, and a remedy if there is one. */
    public StoaException error(String message) {
        return new StoaException(this, message, null);
    }

    public StoaException error(String message, Throwable cause) {
        return new StoaException(this, message, cause);
    }
}
