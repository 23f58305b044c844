package org.stoadb.tests.generator.grammar;

import static org.stoadb.tests.generator.grammar.Dice.form;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;

/** Writes the statements for one database: first some that make and fill tables, then any. */
public final class Generator {
    private static final int SHORT_STATEMENT = 600;

    final Literals literals;
    final Terms terms;
    final Calls calls;
    final Conditions conditions;
    final Subqueries subqueries;
    final Aggregates aggregates;
    final Windows windows;
    final Sources sources;
    final Selects selects;
    final Queries queries;
    final Schema schema;

    private final Dice dice;
    private final Changes changes;
    private final Definitions definitions;
    private final Deque<Supplier<Trial>> planned = new ArrayDeque<>();
    private final List<Table> withItems = new ArrayList<>();
    private int aliases;

    public Generator(long seed, Routines routines, Coverage coverage) {
        dice = new Dice(seed, coverage);
        literals = new Literals(dice);
        terms = new Terms(this, dice);
        calls = new Calls(this, dice, routines);
        conditions = new Conditions(this, dice);
        subqueries = new Subqueries(this, dice);
        aggregates = new Aggregates(this, dice, coverage);
        windows = new Windows(this, dice);
        sources = new Sources(this, dice);
        selects = new Selects(this, dice);
        queries = new Queries(this, dice);
        schema = new Schema(this, dice);
        changes = new Changes(this, dice);
        definitions = new Definitions(this, dice);
        schema.plan();
    }

    public Trial next() {
        aliases = 0;
        Trial trial = planned.isEmpty() ? any() : planned.remove().get();
        return trial.with(dice.takeFeatures());
    }

    private Trial any() {
        return dice.among(
                "statement",
                form("query", 24, () -> mostlyShort(queries::statement)),
                form("one call", 14, this::oneCall),
                form("change", 6, () -> mostlyShort(changes::any)),
                form("definition", 1, definitions::any));
    }

    /** Long statements take most of the time, and are hard to learn from when they differ. */
    private Trial mostlyShort(Supplier<Trial> writer) {
        return dice.firstThat(writer, trial -> trial.sql().length() <= SHORT_STATEMENT || dice.oneIn(12));
    }

    /** Few rows are read, since one that fails hides the others. */
    private Trial oneCall() {
        Table specimens = schema.specimens();
        int first = dice.below((int) specimens.rows());
        Term call = calls.any(Scope.of(specimens.columns()));
        return Trial.query(
                "SELECT id, " + call.shown() + " FROM " + specimens + " WHERE id BETWEEN " + first + " AND "
                        + (first + dice.below(8)),
                Trial.Kind.STRICT_QUERY);
    }

    /** Has a statement written once those planned before it have run. */
    void plan(Supplier<Trial> statement) {
        planned.add(statement);
    }

    String alias() {
        return "r" + aliases++;
    }

    /** A WITH item counts several times, so that it is mostly used, and often twice. */
    List<Table> readable() {
        List<Table> tables = new ArrayList<>(schema.readable());
        for (int i = 0; i < 6; i++) {
            tables.addAll(withItems);
        }
        return tables;
    }

    Query seeing(Table withItem, Supplier<Query> body) {
        withItems.add(withItem);
        Query query = body.get();
        withItems.remove(withItem);
        return query;
    }
}
