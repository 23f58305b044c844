package org.stoadb.sql.convert;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.logical.LogicalIntersect;
import org.apache.calcite.rel.logical.LogicalMinus;
import org.apache.calcite.rel.logical.LogicalUnion;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlSelect;
import org.apache.calcite.sql.SqlSetOperator;
import org.apache.calcite.sql.SqlWith;
import org.apache.calcite.sql.SqlWithItem;
import org.apache.calcite.sql.validate.SqlValidator;
import org.stoadb.sql.logical.RecursiveUnion;
import org.stoadb.sql.logical.SharedQuery;
import org.stoadb.sql.logical.WorkingTableScan;
import org.stoadb.sql.operator.Constants;
import org.stoadb.sql.operator.WithItem;

/**
 * Converts a validated query, whose tables have unique names and whose columns are all qualified. Calcite's
 * SqlToRelConverter is not used: it copies volatile calls, expands aggregates into formulas, and inlines WITH items.
 */
public final class QueryConverter {
    private final SqlValidator validator;
    private final Constants constants;
    private final Map<String, Supplier<RelNode>> tables = new HashMap<>();

    public QueryConverter(SqlValidator validator, Map<String, RelNode> tables, Constants constants) {
        this.validator = validator;
        this.constants = constants;
        tables.forEach((name, rel) -> this.tables.put(name, () -> rel));
    }

    public RelNode convert(SqlNode query) {
        return query(query, new Scope());
    }

    SqlValidator validator() {
        return validator;
    }

    Constants constants() {
        return constants;
    }

    RelDataType typeOf(SqlNode node) {
        return validator.deriveType(validator.getEmptyScope(), node);
    }

    RelNode table(String name) {
        return requireNonNull(tables.get(name)).get();
    }

    /** A converter for the expressions of a node that reads these rows. */
    ExpressionConverter over(Rows rows, Scope outer) {
        return new ExpressionConverter(this, outer.enter(rows));
    }

    RelNode query(SqlNode query, Scope outer) {
        if (query instanceof SqlSelect select) {
            return new SelectConverter(this, select, outer).convert();
        }
        if (query instanceof SqlWith with) {
            with.withList.forEach(item -> define((SqlWithItem) item, outer));
            return query(with.body, outer);
        }
        SqlCall call = (SqlCall) query;
        List<RelNode> inputs = call.getOperandList().stream()
                .map(input -> Rels.castColumns(query(input, outer), typeOf(call)))
                .toList();
        return switch (call.getKind()) {
            case UNION -> LogicalUnion.create(inputs, isAll(call));
            case INTERSECT -> LogicalIntersect.create(inputs, isAll(call));
            default -> LogicalMinus.create(inputs, isAll(call));
        };
    }

    private void define(SqlWithItem item, Scope outer) {
        Object key = new Object();
        RelNode rel = item.recursive.booleanValue() ? recursion(item, outer) : query(item.query, outer);
        tables.put(item.name.getSimple(), () -> new SharedQuery(rel, key, WithItem.materialized(item)));
    }

    private RelNode recursion(SqlWithItem item, Scope outer) {
        Object key = new Object();
        SqlCall union = (SqlCall) item.query;
        RelNode seed = query(union.operand(0), outer);
        tables.put(item.name.getSimple(), () -> new WorkingTableScan(seed, key));
        RelNode step = Rels.castColumns(query(union.operand(1), outer), seed.getRowType());
        return new RecursiveUnion(seed, step, isAll(union), key);
    }

    private static boolean isAll(SqlCall setOperation) {
        return ((SqlSetOperator) setOperation.getOperator()).isAll();
    }
}
