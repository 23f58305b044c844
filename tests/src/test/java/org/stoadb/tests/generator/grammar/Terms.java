package org.stoadb.tests.generator.grammar;

import static org.stoadb.tests.generator.grammar.Dice.form;
import static org.stoadb.type.DataType.BOOLEAN;
import static org.stoadb.type.DataType.INTEGER;
import static org.stoadb.type.DataType.VARCHAR;

import java.util.List;
import org.stoadb.type.DataType;
import org.stoadb.type.TypeKind;

/** Expressions of a wanted type. */
final class Terms {
    private final Generator generator;
    private final Dice dice;

    Terms(Generator generator, Dice dice) {
        this.generator = generator;
        this.dice = dice;
    }

    /** Mostly the type of a column. */
    DataType typeIn(Scope scope) {
        return scope.columns().isEmpty() || dice.oneIn(8)
                ? Types.any(dice)
                : dice.oneOf(scope.columns()).type();
    }

    Term any(Scope scope) {
        return of(typeIn(scope), scope);
    }

    Term of(DataType type, Scope scope) {
        return of(type, scope, dice.oneIn(2) ? 0 : dice.between(1, 2));
    }

    /** An expression that reads a column, as a key must lest it be taken for a position. */
    Term key(Scope scope) {
        Term column = dice.oneOf(scope.columns());
        if (!dice.oneIn(4)) {
            return column;
        } else if (column.type().equals(INTEGER)) {
            return new Term("(" + column + dice.oneOf(" % 3)", " / 2)"), INTEGER);
        }
        return new Term(
                "coalesce(" + column + ", " + of(column.type(), Scope.of(scope.columns()), 1) + ")", column.type());
    }

    Term of(DataType type, Scope scope, int depth) {
        if (depth == 0) {
            return leaf(type, scope);
        } else if (type.equals(BOOLEAN) && !dice.oneIn(4)) {
            return new Term("(" + generator.conditions.of(scope, depth - 1) + ")", BOOLEAN);
        }
        int below = depth - 1;
        String sql = dice.among(
                "expression",
                form(
                        "call",
                        8,
                        () -> generator
                                .calls
                                .giving(type, scope, below)
                                .orElseGet(() -> leaf(type, scope))
                                .sql()),
                form("arithmetic", 6, () -> arithmetic(type, scope, below))
                        .onlyIf(type.kind().isNumeric()),
                form("CASE WHEN", 2, () -> searchedCase(type, scope, below)),
                form("CASE value", 1, () -> simpleCase(type, scope, below)),
                form("guarded division", 1, () -> guardedDivision(scope)).onlyIf(type.equals(INTEGER)),
                form("coalesce", 2, () -> "coalesce(" + dice.commaList(2, 3, () -> of(type, scope, below)) + ")"),
                form("cast", 2, () -> cast(type, scope, below)),
                form("keyword function", 2, () -> keywordFunction(type, scope))
                        .onlyIf(List.of(VARCHAR, DataType.BIGINT, DataType.TIMESTAMP)
                                .contains(type)),
                form("field", 1, () -> field(type, scope, below)),
                form("struct", 3, () -> struct(scope, below)).onlyIf(type.equals(Types.STRUCT)),
                form("list", 3, () -> "[" + dice.commaList(1, 3, () -> of(type.fieldType(0), scope, below)) + "]")
                        .onlyIf(type.kind() == TypeKind.LIST),
                form("sub-query", 4, () -> generator.subqueries.value(type, scope))
                        .onlyIf(scope.nesting() > 0));
        return new Term(sql, type);
    }

    private Term leaf(DataType type, Scope scope) {
        Scope source = !scope.outer().isEmpty() && dice.oneIn(6) ? Scope.of(scope.outer()) : scope;
        List<Term> columns = source.columnsOf(type::equals);
        if (columns.isEmpty()) {
            columns = source.columnsOf(other -> Types.areAkin(type, other));
        }
        dice.reach("type", type.kind().name());
        return columns.isEmpty() || dice.oneIn(7)
                ? generator.literals.orNull(type, dice.oneIn(8))
                : dice.oneOf(columns).fitted(type);
    }

    private String arithmetic(DataType type, Scope scope, int depth) {
        String operator = dice.oneOf("+", "-", "*", "%", "/");
        boolean divides = operator.equals("%") || operator.equals("/");
        boolean decimal = type.kind() == TypeKind.DECIMAL;
        Term right = divides
                ? new Term(dice.oneOf("2", "3", "-4"), INTEGER).cast(type)
                : of(decimal && operator.equals("*") ? INTEGER : type, scope, depth);
        String sql = "(" + of(type, scope, depth) + " " + (decimal && divides ? "%" : operator) + " " + right + ")";
        return decimal ? "TRY_CAST(" + sql + " AS " + type + ")" : sql;
    }

    private String guardedDivision(Scope scope) {
        Term divisor = leaf(INTEGER, scope);
        return "CASE WHEN " + divisor + " > 0 THEN " + leaf(INTEGER, scope) + " / " + divisor + " END";
    }

    private String searchedCase(DataType type, Scope scope, int depth) {
        List<String> branches = dice.several(
                1, 2, () -> " WHEN " + generator.conditions.of(scope, depth) + " THEN " + of(type, scope, depth));
        return "CASE" + String.join("", branches) + otherwise(type, scope);
    }

    private String simpleCase(DataType type, Scope scope, int depth) {
        DataType tested = typeIn(scope);
        List<String> branches =
                dice.several(1, 3, () -> " WHEN " + generator.literals.of(tested) + " THEN " + leaf(type, scope));
        return "CASE " + of(tested, scope, depth) + String.join("", branches) + otherwise(type, scope);
    }

    private String otherwise(DataType type, Scope scope) {
        return dice.oneIn(3) ? " END" : " ELSE " + leaf(type, scope) + " END";
    }

    private String cast(DataType type, Scope scope, int depth) {
        if (type.equals(VARCHAR)) {
            return "(" + of(typeIn(scope), scope, depth) + ")::VARCHAR";
        }
        List<DataType> sources = Types.ALL.stream()
                .filter(other -> Types.areAkin(type, other)
                        || (type.kind().isNumeric() && other.kind().isNumeric()))
                .toList();
        Term operand = of(sources.isEmpty() ? type : dice.oneOf(sources), scope, depth);
        return (dice.oneIn(4) && !type.kind().isNested() ? operand.cast(VARCHAR) : operand)
                .fitted(type)
                .sql();
    }

    private String keywordFunction(DataType type, Scope scope) {
        if (type.equals(DataType.TIMESTAMP)) {
            return "(" + leaf(DataType.TIMESTAMPTZ, scope) + " AT TIME ZONE 'Etc/GMT-9')";
        }
        Term text = leaf(VARCHAR, scope);
        if (type.equals(VARCHAR)) {
            return dice.oneOf(
                    "SUBSTRING(" + text + " FROM 2 FOR 3)",
                    "TRIM(LEADING 'ab' FROM " + text + ")",
                    "(" + text + ")[2:-2]");
        }
        return dice.oneOf("POSITION('a' IN " + text + ")", "EXTRACT(DOY FROM " + leaf(DataType.DATE, scope) + ")");
    }

    private String field(DataType type, Scope scope, int depth) {
        if (type.equals(INTEGER) || type.equals(VARCHAR)) {
            return "(" + of(Types.STRUCT, scope, depth) + ")." + (type.equals(INTEGER) ? "a" : "b");
        }
        dice.reach("function", "row");
        return "struct_extract(row(1, " + of(type, scope, depth) + "), 2)";
    }

    private String struct(Scope scope, int depth) {
        Term a = of(INTEGER, scope, depth);
        Term b = of(VARCHAR, scope, depth);
        return dice.among(
                "function",
                form("struct_pack", 2, () -> "struct_pack(a := " + a + ", b := " + b + ")"),
                form("struct_insert", 1, () -> "struct_insert({'a': " + a + "}, b := " + b + ")"));
    }
}
