package org.stoadb.sql.convert;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlSelect;
import org.stoadb.sql.operator.AggregateOperator;
import org.stoadb.sql.operator.Calls;
import org.stoadb.sql.operator.OuterValue;
import org.stoadb.sql.operator.ScalarOperator;
import org.stoadb.sql.operator.Subquery;

/**
 * Finds the values of a SELECT that must become columns before the expressions that use them: those that its sub-queries
 * read, and the volatile ones that an alias repeats. All uses of an alias share one node.
 */
final class SharedValues {
    private final SqlSelect select;
    private final Set<SqlNode> repeated = identitySet();

    SharedValues(SqlSelect select) {
        this.select = select;
        List<SqlNode> clauses = Stream.of(
                        select.getSelectList(),
                        select.getWhere(),
                        select.getGroup(),
                        select.getHaving(),
                        select.getQualify(),
                        select.getOrderList())
                .filter(Objects::nonNull)
                .toList();
        findRepeated(withThoseWanted(clauses), identitySet());
    }

    private void findRepeated(List<SqlNode> expressions, Set<SqlNode> seen) {
        for (SqlCall draw : Calls.find(expressions, SharedValues::isDraw)) {
            if (seen.add(draw)) {
                findRepeated(draw.getOperandList(), seen);
            } else {
                repeated.add(draw);
            }
        }
    }

    /** The expressions, and the values that their sub-queries read. */
    List<SqlNode> withThoseWanted(List<SqlNode> expressions) {
        List<SqlNode> all = new ArrayList<>(expressions);
        List<SqlNode> wanted = OuterValue.wantedOf(select, expressions);
        if (!wanted.isEmpty()) {
            all.addAll(withThoseWanted(wanted));
        }
        return all;
    }

    /** Those of the expressions, each after the ones in it. Aggregates are passed over: they read other rows. */
    List<SqlNode> in(List<SqlNode> expressions) {
        List<SqlNode> found = new ArrayList<>();
        for (SqlCall call : Calls.find(
                expressions,
                part -> AggregateOperator.isCall(part) || Subquery.isCall(part) || repeated.contains(part))) {
            if (!AggregateOperator.isCall(call)) {
                found.addAll(in(call.getOperandList()));
            }
            if (Subquery.isCall(call)) {

                List<SqlNode> wanted = OuterValue.wantedOf(select, List.of(Subquery.query(call)));
                found.addAll(in(wanted));
                found.addAll(wanted);
            }
            if (repeated.contains(call)) {
                found.add(call);
            }
        }
        return found;
    }

    private static boolean isDraw(SqlCall call) {
        return Subquery.isCall(call)
                ? !Calls.findDeep(List.of(Subquery.query(call)), ScalarOperator::isVolatile)
                        .isEmpty()
                : ScalarOperator.isVolatile(call);
    }

    private static Set<SqlNode> identitySet() {
        return Collections.newSetFromMap(new IdentityHashMap<>());
    }
}
