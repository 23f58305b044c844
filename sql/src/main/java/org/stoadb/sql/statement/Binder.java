package org.stoadb.sql.statement;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlDynamicParam;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlWith;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.expression.Expression;
import org.stoadb.engine.pipeline.QueryContext;
import org.stoadb.engine.schema.TableDefinition;
import org.stoadb.engine.schema.TableName;
import org.stoadb.engine.schema.ViewDefinition;
import org.stoadb.engine.table.Table;
import org.stoadb.error.SqlState;
import org.stoadb.sql.operator.AggregateOperator;
import org.stoadb.sql.operator.Calls;
import org.stoadb.sql.operator.Constants;
import org.stoadb.sql.operator.Misuse;
import org.stoadb.sql.optimize.Planner;
import org.stoadb.sql.parse.ParsedStatement;
import org.stoadb.sql.parse.Parser;
import org.stoadb.sql.parse.SqlText;
import org.stoadb.sql.validate.Analysis;
import org.stoadb.sql.validate.Analyzer;
import org.stoadb.type.DataType;
import org.stoadb.type.DataType.Field;

/** Binds one statement: plans its queries, and gathers its parameters' types and what it depends on. */
public final class Binder {
    private final Lookup lookup;
    private final SqlText source;
    private final List<DataType> givenTypes;
    private final List<DataType> parameterTypes;
    private @Nullable SqlNodeList with;

    /** A parameter whose type is not known has the NULL type. */
    public Binder(Scope scope, SqlText source, List<DataType> givenTypes, QueryContext context) {
        this.lookup = new Lookup(scope, new HashMap<>(), new Dependencies(), context);
        this.source = source;
        this.givenTypes = givenTypes;
        this.parameterTypes = new ArrayList<>(givenTypes);
    }

    /** A view's columns as they now are, and the tables and views that it reads. */
    public record ViewShape(List<Field> columns, List<TableName> dependencies) {}

    public static ViewShape shapeOf(ViewDefinition view, Scope scope, QueryContext context) {
        ParsedStatement parsed = Parser.parse(view.sql()).get(0);
        Binder binder = new Binder(scope.within(view), parsed.source(), List.of(), context);
        List<Field> columns = Query.rename(binder.analyze(parsed.node()).columns(), view.columnNames());
        return new ViewShape(columns, binder.dependencies().names());
    }

    public Scope scope() {
        return lookup.scope();
    }

    public Dependencies dependencies() {
        return lookup.dependencies();
    }

    public List<DataType> givenTypes() {
        return givenTypes;
    }

    /** The given types, with those that the statement implies in place of unknown ones. */
    public List<DataType> parameterTypes() {
        return parameterTypes;
    }

    /** The run in which to open a file. The command is then good for this run alone. */
    public QueryContext fileContext() {
        dependencies().addFile();
        return lookup.context();
    }

    public TableDefinition table(ObjectName name) {
        Table table = scope().table(name);
        dependencies().add(scope(), name, table);
        return table.definition();
    }

    /** A name by which the statement's queries can read the rows. */
    public SqlNode supply(SuppliedRows rows) {
        String name = "\0rows" + lookup.supplied().size();
        lookup.supplied().put(name, rows);
        return Selects.name(name);
    }

    /** Lets the statement's queries read the items of a WITH clause. */
    public void define(SqlNodeList items) {
        with = items;
    }

    public Query.Bound query(SqlNode query) {
        Analysis analysis = analyze(with == null ? query : new SqlWith(query.getParserPosition(), with, query));
        return new Query.Bound(analysis.columns(), Planner.plan(analysis.rel()));
    }

    private Analysis analyze(SqlNode query) {
        Analysis analysis = new Analyzer(lookup).analyze(query, source, givenTypes);
        for (int i = 0; i < parameterTypes.size(); i++) {
            imply(i, analysis.parameterTypes().get(i));
        }
        return analysis;
    }

    /** The expression of a node that reads no column and holds no query, or else null. */
    public @Nullable Expression constant(SqlNode node) {
        try {
            return new Constants(givenTypes).of(node);
        } catch (Misuse e) {
            throw source.error(e.state(), e.reason(), e.pos());
        }
    }

    /** Refuses a value of a change that would make more or fewer rows than it is computed for. */
    public void requireOneForEachRow(List<SqlNode> values, String clause) {
        List<SqlCall> found = Calls.find(
                values, call -> call.getOperator() instanceof AggregateOperator || Calls.isCall(call, Calls.UNNEST));
        if (!found.isEmpty()) {
            throw source.error(
                    SqlState.INVALID_STATEMENT,
                    clause + " cannot hold an aggregate or unnest, except in a subquery",
                    found.get(0).getParserPosition());
        }
    }

    /** Notes the type that a value will be cast to, which is then a bare parameter's. */
    public void expect(SqlNode value, DataType type) {
        if (value instanceof SqlDynamicParam parameter) {
            imply(parameter.getIndex(), type);
        }
    }

    private void imply(int parameter, DataType type) {
        if (parameterTypes.get(parameter).equals(DataType.NULL)) {
            parameterTypes.set(parameter, type);
        }
    }
}
