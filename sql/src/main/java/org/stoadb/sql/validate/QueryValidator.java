package org.stoadb.sql.validate;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.calcite.config.CalciteConnectionConfig;
import org.apache.calcite.jdbc.CalciteSchema;
import org.apache.calcite.prepare.CalciteCatalogReader;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.sql.JoinConditionType;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlJoin;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlSelect;
import org.apache.calcite.sql.SqlWithItem;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.apache.calcite.sql.util.SqlOperatorTables;
import org.apache.calcite.sql.validate.DelegatingScope;
import org.apache.calcite.sql.validate.JoinScope;
import org.apache.calcite.sql.validate.ListScope;
import org.apache.calcite.sql.validate.SelectScope;
import org.apache.calcite.sql.validate.SetopNamespace;
import org.apache.calcite.sql.validate.SqlValidator;
import org.apache.calcite.sql.validate.SqlValidatorImpl;
import org.apache.calcite.sql.validate.SqlValidatorNamespace;
import org.apache.calcite.sql.validate.SqlValidatorScope;
import org.jspecify.annotations.Nullable;
import org.stoadb.engine.schema.Names;
import org.stoadb.sql.logical.Types;
import org.stoadb.sql.operator.Calls;
import org.stoadb.sql.operator.Misuse;
import org.stoadb.sql.operator.SpecialJoin;
import org.stoadb.sql.validate.NameResolver.Enclosing;
import org.stoadb.type.DataType;

/**
 * Calcite's validator under Stoa's rules. Calcite keeps the scopes, and checks the clauses, grouping and recursion.
 * Names are resolved just before it sees each SELECT, and the types of expressions come from the engine.
 */
final class QueryValidator extends SqlValidatorImpl {
    static final Set<SqlKind> GROUPING_KINDS = Set.of(SqlKind.GROUPING_SETS, SqlKind.ROLLUP, SqlKind.CUBE, SqlKind.ROW);

    private static final SqlValidator.Config CONFIG = SqlValidator.Config.DEFAULT
            .withIdentifierExpansion(false)
            .withColumnReferenceExpansion(false)
            .withTypeCoercionEnabled(false)
            .withEmbeddedQuery(true);

    private final TableBinder binder;
    private final Typing typing;
    private final Map<String, SqlValidatorNamespace> tablesByAlias = new HashMap<>();
    private final IdentityHashMap<SqlSelect, Boolean> aggregating = new IdentityHashMap<>();
    private final IdentityHashMap<SqlValidatorNamespace, String> aliases = new IdentityHashMap<>();
    private final IdentityHashMap<SqlSelect, List<String>> resultNames = new IdentityHashMap<>();

    /** Those of each validated SELECT, join and VALUES, which Calcite would validate more than once. */
    private final IdentityHashMap<SqlNode, FromColumns> columns = new IdentityHashMap<>();

    private final IdentityHashMap<SqlNode, SelectResolver> resolvers = new IdentityHashMap<>();
    private final Set<SqlNode> beingValidated = new HashSet<>();

    QueryValidator(TableBinder binder, Typing typing) {
        super(SqlOperatorTables.of(), catalogReader(binder.tables()), Types.FACTORY, CONFIG);
        this.binder = binder;
        this.typing = typing;
    }

    private static CalciteCatalogReader catalogReader(Map<String, RelNode> tables) {
        CalciteSchema schema = CalciteSchema.createRootSchema(false, false);
        tables.forEach((name, rows) -> schema.add(name, new BoundTable(rows.getRowType())));
        return new CalciteCatalogReader(
                schema, new FieldIndex(), List.of(List.of()), Types.FACTORY, CalciteConnectionConfig.DEFAULT) {};
    }

    List<String> resultNames(SqlNode query) {
        return requireNonNull(resultNames.get(TableBinder.firstSelect(query)));
    }

    @Override
    protected void registerNamespace(
            @Nullable SqlValidatorScope scope,
            @Nullable String alias,
            SqlValidatorNamespace namespace,
            boolean nullable) {
        if (scope != null && alias != null) {
            aliases.put(namespace, alias);
            tablesByAlias.put(alias, namespace);
        }
        super.registerNamespace(scope, alias, namespace, false);
    }

    @Override
    protected void validateSelect(SqlSelect select, RelDataType targetRowType) {
        beingValidated.add(select);
        SqlNode from = select.getFrom();
        SqlValidatorScope scope = getFromScope(select);
        FromColumns visible = from == null ? FromColumns.NONE : validateTable(from, scope);
        columns.put(select, visible);
        NameResolver resolver = new NameResolver(visible, () -> enclosing(((DelegatingScope) scope).getParent()));
        SelectResolver selectResolver = new SelectResolver(select, visible, resolver, this);
        resultNames.put(select, selectResolver.resolve(binder.columnNames(select)));
        resolvers.put(select, selectResolver);
        // Its aggregates may have turned out to be an enclosing query's.
        aggregating.remove(select);
        // Calcite's own method adds checks for streams and rolled-up columns, which scan a table for each column read.
        validateWhereClause(select);
        validateGroupClause(select);
        requireNonNull(getNamespace(select)).setType(validateSelectList(select.getSelectList(), select, unknownType));
        validateHavingClause(select);
        validateQualifyClause(select);
        validateOrderList(select);
        Stream.of(select.getOffset(), select.getFetch())
                .filter(Objects::nonNull)
                .forEach(count -> deriveType(scope, count));
        beingValidated.remove(select);
    }

    boolean isValidating(SqlNode select) {
        return beingValidated.contains(select);
    }

    RelDataType typeOf(SqlNode expression) {
        return deriveType(getEmptyScope(), expression);
    }

    @Override
    public SqlValidatorScope getSelectScope(SqlSelect select) {
        return isAggregate(select) || select.isDistinct()
                ? super.getSelectScope(select)
                : requireNonNull(getRawSelectScope(select));
    }

    /** Calcite asks once for each item of the select list, and would search the whole list each time. */
    @Override
    public boolean isAggregate(SqlSelect select) {
        return aggregating.computeIfAbsent(select, super::isAggregate);
    }

    private FromColumns validateTable(SqlNode table, SqlValidatorScope scope) {
        SqlCall call = (SqlCall) table;
        if (call.getKind() == SqlKind.TABLESAMPLE) {
            return validateTable(call.operand(0), scope);
        }
        validateFrom(call, unknownType, scope);
        return call instanceof SqlJoin
                ? requireNonNull(columns.get(call))
                : FromColumns.of(
                        call.<SqlIdentifier>operand(1).getSimple(),
                        requireNonNull(getNamespace(call)).getRowType());
    }

    private List<Enclosing> enclosing(SqlValidatorScope innermost) {
        List<Enclosing> outer = new ArrayList<>();
        for (SqlValidatorScope scope = innermost; scope instanceof DelegatingScope next; scope = next.getParent()) {
            if (scope instanceof SelectScope || scope instanceof JoinScope) {
                outer.add(new Enclosing(
                        columns.getOrDefault(scope.getNode(), FromColumns.NONE), resolvers.get(scope.getNode())));
            } else if (scope instanceof ListScope lateral) {
                FromColumns before = lateral.getChildren().stream()
                        .map(table -> FromColumns.of(requireNonNull(aliases.get(table)), table.getRowType()))
                        .reduce(FromColumns.NONE, FromColumns::and);
                outer.add(new Enclosing(before, null));
            }
        }
        return outer;
    }

    /** Turns USING and NATURAL into ON. */
    @Override
    protected void validateJoin(SqlJoin join, SqlValidatorScope outerScope) {
        if (columns.containsKey(join)) {
            return;
        }
        SqlValidatorScope scope = getJoinScope(join);
        FromColumns left = validateTable(join.getLeft(), scope);
        FromColumns right = validateTable(join.getRight(), scope);
        List<SqlIdentifier> using = usingColumns(join, left, right);
        FromColumns both = left.joined(right, using, join.getJoinType());
        columns.put(join, both);
        SqlNode written = join.getCondition();
        SqlNode condition = written == null || written instanceof SqlNodeList
                ? usingCondition(join, using, left, right)
                : new NameResolver(both, () -> enclosing(((DelegatingScope) scope).getParent())).condition(written);
        SqlParserPos pos = join.getParserPosition();
        join.setOperand(1, SqlLiteral.createBoolean(false, pos));
        join.setOperand(4, JoinConditionType.ON.symbol(pos));
        join.setOperand(5, condition);
        validateWhereOrOn(scope, condition, "ON");
        if (SpecialJoin.filters(join)) {
            columns.put(join, left);
        }
    }

    private static List<SqlIdentifier> usingColumns(SqlJoin join, FromColumns left, FromColumns right) {
        Map<String, SqlIdentifier> names = new LinkedHashMap<>();
        if (join.getCondition() instanceof SqlNodeList list) {
            list.forEach(name -> names.put(Names.key(((SqlIdentifier) name).getSimple()), (SqlIdentifier) name));
        } else if (join.isNatural()) {
            left.names().stream()
                    .filter(right::has)
                    .forEach(name -> names.put(name, new SqlIdentifier(name, join.getParserPosition())));
        }
        return List.copyOf(names.values());
    }

    /** In an ASOF join, the last of the columns is the one to look back along. */
    private static SqlNode usingCondition(
            SqlJoin join, List<SqlIdentifier> using, FromColumns left, FromColumns right) {
        List<SqlNode> terms = new ArrayList<>();
        for (SqlIdentifier name : using) {
            SqlParserPos pos = name.getParserPosition();
            boolean looksBack =
                    SpecialJoin.variantOf(join) == SpecialJoin.Variant.ASOF && terms.size() == using.size() - 1;
            terms.add(Calls.call(
                    looksBack ? ">=" : "=",
                    pos,
                    left.require(name).reference(pos, false),
                    right.require(name).reference(pos, false)));
        }
        return Calls.cast(Calls.call("and", join.getParserPosition(), terms), DataType.BOOLEAN);
    }

    @Override
    protected void validateValues(SqlCall values, RelDataType targetRowType, SqlValidatorScope scope) {
        if (columns.put(values, FromColumns.NONE) == null) {
            NameResolver resolver = new NameResolver(FromColumns.NONE, () -> enclosing(getOverScope(values)));
            for (int row = 0; row < values.operandCount(); row++) {
                values.setOperand(row, resolver.resolve(values.operand(row)));
            }
            Misuse.blame(values, () -> {
                super.validateValues(values, unknownType, scope);
                return values;
            });
        }
    }

    @Override
    protected SetopNamespace createSetopNamespace(SqlCall call, SqlNode enclosingNode) {
        return new SetopNamespace(this, call, enclosingNode) {
            @Override
            public RelDataType validateImpl(RelDataType targetRowType) {
                List<RelDataType> inputs = new ArrayList<>();
                for (SqlNode input : call.getOperandList()) {
                    validateQuery(input, getOverScope(call), unknownType);
                    inputs.add(getValidatedNodeType(input));
                }
                RelDataType common = Misuse.blame(call, () -> requireNonNull(typeFactory.leastRestrictive(inputs)));
                // The step of a recursion was typed on the first query's columns, so it must give those types again.
                return enclosingNode instanceof SqlWithItem ? inputs.get(0) : common;
            }
        };
    }

    @Override
    protected void validateQualifyClause(SqlSelect select) {
        SqlNode condition = select.getQualify();
        if (condition != null) {
            condition.validateExpr(this, getSelectScope(select));
        }
    }

    @Override
    public RelDataType deriveType(SqlValidatorScope scope, SqlNode node) {
        RelDataType type =
                node instanceof SqlCall call && call.isA(SqlKind.QUERY) ? null : getValidatedNodeTypeIfKnown(node);
        if (type != null) {
            return type;
        }
        if (node.isA(GROUPING_KINDS) || node.getKind() == SqlKind.DESCENDING || node.getKind() == SqlKind.NULLS_FIRST) {
            return Types.relType(DataType.NULL);
        }
        if (node instanceof SqlIdentifier column && column.names.size() == 2) {
            RelDataType table =
                    requireNonNull(tablesByAlias.get(column.names.get(0))).getRowType();
            return requireNonNull(getCatalogReader().nameMatcher().field(table, column.names.get(1)))
                    .getType();
        }
        type = typing.typeOf(node, operand -> deriveType(scope, operand));
        if (type == null) {
            return super.deriveType(scope, node);
        }
        setValidatedNodeType(node, type);
        return type;
    }

    // What follows turns off Calcite's own rewriting, expansion of names, and rules for literals.

    @Override
    protected SqlNode performUnconditionalRewrites(SqlNode node, boolean underFrom) {
        return node;
    }

    @Override
    public SqlNode expand(SqlNode expression, SqlValidatorScope scope) {
        return expression;
    }

    @Override
    public SqlNode expandSelectExpr(
            SqlNode item, SelectScope scope, SqlSelect select, Map<String, SqlNode> expansions) {
        return item;
    }

    @Override
    public SqlNode expandOrderExpr(SqlSelect select, SqlNode item) {
        return item;
    }

    @Override
    protected void inferUnknownTypes(RelDataType inferredType, SqlValidatorScope scope, SqlNode node) {}

    @Override
    public void validateIdentifier(SqlIdentifier column, SqlValidatorScope scope) {}

    @Override
    public void validateLiteral(SqlLiteral literal) {}
}
