package org.stoadb.engine.window;

import static java.util.stream.Collectors.joining;
import static org.stoadb.type.DataType.BIGINT;
import static org.stoadb.type.DataType.DOUBLE;

import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.stoadb.error.SqlState;
import org.stoadb.type.DataType;
import org.stoadb.type.TypeKind;

/** The functions that exist only over a window. Every aggregate function works over one as well. */
public enum WindowFunctions {
    ROW_NUMBER("", "The row's place in its partition, from 1.", BIGINT, Ranking::rowNumber),
    RANK("", "The row number of the row's first peer.", BIGINT, Ranking::rank),
    DENSE_RANK("", "The place of the row's peer group, from 1.", BIGINT, Ranking::denseRank),
    PERCENT_RANK("", "(rank - 1) / (rows - 1), or 0 for a single row.", DOUBLE, Ranking::percentRank),
    CUME_DIST("", "The share of rows up to the row's last peer.", DOUBLE, Ranking::cumulativeShare),
    NTILE(
            "count",
            "The row's part, when the partition is cut into that many as evenly as can be.",
            types -> types.size() == 1 ? BIGINT : null,
            Ranking::tile),
    LAG(
            "value[, offset[, default]]",
            "The value that many rows earlier.",
            WindowFunctions::neighbourType,
            (call, block) -> new Neighbour(call, block, -1)),
    LEAD(
            "value[, offset[, default]]",
            "The value that many rows later.",
            WindowFunctions::neighbourType,
            (call, block) -> new Neighbour(call, block, 1)),
    FIRST_VALUE(
            "value",
            "The value in the frame's first row.",
            types -> types.size() == 1 ? types.get(0) : null,
            (call, block) -> new FrameValue(call, block, false)),
    LAST_VALUE(
            "value",
            "The value in the frame's last row.",
            types -> types.size() == 1 ? types.get(0) : null,
            (call, block) -> new FrameValue(call, block, true)),
    NTH_VALUE(
            "value, place",
            "The value in that row of the frame, counted from 1.",
            types -> types.size() == 2 ? types.get(0) : null,
            (call, block) -> new FrameValue(call, block, false));

    private final String parameters;
    private final String description;

    @SuppressWarnings("ImmutableEnumChecker") // The lambdas have no state.
    private final Function<List<DataType>, @Nullable DataType> typing;

    @SuppressWarnings("ImmutableEnumChecker")
    private final BiFunction<WindowCall, Block, WindowColumn> preparation;

    WindowFunctions(
            String parameters,
            String description,
            DataType resultType,
            BiFunction<WindowCall, Block, WindowColumn> preparation) {
        this(parameters, description, types -> types.isEmpty() ? resultType : null, preparation);
    }

    WindowFunctions(
            String parameters,
            String description,
            Function<List<DataType>, @Nullable DataType> typing,
            BiFunction<WindowCall, Block, WindowColumn> preparation) {
        this.parameters = parameters;
        this.description = description;
        this.typing = typing;
        this.preparation = preparation;
    }

    public static @Nullable WindowFunctions find(String name) {
        for (WindowFunctions function : values()) {
            if (function.name().equalsIgnoreCase(name)) {
                return function;
            }
        }
        return null;
    }

    public static DataType resultType(String name, List<DataType> argumentTypes) {
        WindowFunctions function = find(name);
        if (function == null) {
            throw SqlState.UNKNOWN_FUNCTION.error("there is no window function \"" + name + "\"");
        }
        DataType type = function.typing.apply(argumentTypes);
        if (type == null) {
            String given = argumentTypes.stream().map(DataType::toString).collect(joining(", "));
            throw SqlState.TYPE_MISMATCH.error(function.signature() + " cannot take (" + given + ")");
        }
        return type;
    }

    public String signature() {
        return name().toLowerCase(Locale.ROOT) + "(" + parameters + ")";
    }

    public String description() {
        return description;
    }

    static WindowColumn prepare(WindowCall call, Block block) {
        WindowFunctions function = find(call.function());
        return function == null ? FrameAggregates.prepare(call, block) : function.preparation.apply(call, block);
    }

    private static @Nullable DataType neighbourType(List<DataType> types) {
        if (types.isEmpty() || types.size() > 3) {
            return null;
        }
        return types.get(types.size() == 3 && types.get(0).kind() == TypeKind.NULL ? 2 : 0);
    }
}
