SET check_function_bodies = false;
CREATE SCHEMA regsql;
CREATE FUNCTION public.predict_absorbed(x double precision DEFAULT NULL::double precision, z double precision DEFAULT NULL::double precision, team text DEFAULT NULL::text) RETURNS double precision
    LANGUAGE plpgsql STABLE PARALLEL SAFE
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$#variable_conflict use_column
BEGIN RETURN (SELECT
  (((('-0.03140217505233784'::float8
 + (CASE WHEN ABS(CAST(_a0_ AS DOUBLE PRECISION)) < '1e+60'::float8 THEN CAST(_a0_ AS DOUBLE PRECISION) ELSE '4.922280701754386'::float8 END - '5.0'::float8) * '0.5112909605831407'::float8
 + (CASE WHEN ABS(CAST(_a1_ AS DOUBLE PRECISION)) < '1e+60'::float8 THEN CAST(_a1_ AS DOUBLE PRECISION) ELSE '2.8380701754385966'::float8 END - '3.0'::float8) * '-0.2638074684037457'::float8) + COALESCE(_r1_, '0.0'::float8)) * '4.0'::float8) + '28.0'::float8)
FROM (SELECT *,
  ('{0.0,-0.23381714540219756,-0.2888394865854486,0.5168648065999356}'::float8[])[NULLIF(CASE (CAST(_a2_ AS TEXT) COLLATE "C") WHEN 'O''Neil' THEN 1 WHEN 'api' THEN 2 WHEN 'web' THEN 3 ELSE 0 END, 0) + 1] AS _r1_
FROM (SELECT CAST("x" AS DOUBLE PRECISION) AS _a0_,
  CAST("z" AS DOUBLE PRECISION) AS _a1_,
  CAST("team" AS TEXT) AS _a2_) AS regsql_0f921225f995971 OFFSET '0') AS _r2_); END$$;
COMMENT ON FUNCTION public.predict_absorbed(x double precision, z double precision, team text) IS 'Predictions by regsql, of the model "absorbed".';
CREATE FUNCTION public.predict_absorbed_lower(x double precision DEFAULT NULL::double precision, z double precision DEFAULT NULL::double precision, team text DEFAULT NULL::text) RETURNS double precision
    LANGUAGE plpgsql STABLE PARALLEL SAFE
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$#variable_conflict use_column
BEGIN RETURN (SELECT
  _r8_
FROM (SELECT *,
  CASE WHEN _r3_ IS NOT NULL AND _r4_ IS NOT NULL THEN GREATEST(_r3_ - CASE WHEN _r4_ = 0 THEN '2.4414408463792725'::float8 * _r6_ ELSE SQRT((POWER(LEAST(GREATEST(ABS('2.4414408463792725'::float8 * _r6_), '1e-60'::float8), '1e+60'::float8), 2) + (_r4_ * '1.0'::float8))) END, '0.0'::float8) END AS _r8_,
  CASE WHEN _r3_ IS NOT NULL AND _r4_ IS NOT NULL THEN GREATEST(GREATEST(_r3_, '0.0'::float8) + CASE WHEN _r4_ = 0 THEN '2.4414408463792725'::float8 * _r6_ ELSE SQRT((POWER(LEAST(GREATEST(ABS('2.4414408463792725'::float8 * _r6_), '1e-60'::float8), '1e+60'::float8), 2) + (_r4_ * '1.0'::float8))) END, '0.0'::float8) END AS _r9_
FROM (SELECT *,
  ('1.0'::float8) AS _r6_
FROM (SELECT *,
  (((('-0.03140217505233784'::float8
 + (CASE WHEN ABS(CAST(_a0_ AS DOUBLE PRECISION)) < '1e+60'::float8 THEN CAST(_a0_ AS DOUBLE PRECISION) ELSE '4.922280701754386'::float8 END - '5.0'::float8) * '0.5112909605831407'::float8
 + (CASE WHEN ABS(CAST(_a1_ AS DOUBLE PRECISION)) < '1e+60'::float8 THEN CAST(_a1_ AS DOUBLE PRECISION) ELSE '2.8380701754385966'::float8 END - '3.0'::float8) * '-0.2638074684037457'::float8) + COALESCE(_r1_, '0.0'::float8)) * '4.0'::float8) + '28.0'::float8) AS _r3_,
  (CASE WHEN ABS(CAST(_a0_ AS DOUBLE PRECISION)) < '1e+60'::float8 THEN '0.0'::float8 ELSE '70.59587742154743'::float8 END
 + CASE WHEN ABS(CAST(_a1_ AS DOUBLE PRECISION)) < '1e+60'::float8 THEN '0.0'::float8 ELSE '10.439772052557158'::float8 END
 + CASE WHEN _r1_ IS NOT NULL THEN '0.0'::float8 ELSE '8.726354278332137'::float8 END
 + POWER((CASE WHEN ABS(CAST(_a0_ AS DOUBLE PRECISION)) < '1e+60'::float8 THEN '0.0'::float8 ELSE '8.92590235586472'::float8 END
 + CASE WHEN ABS(CAST(_a1_ AS DOUBLE PRECISION)) < '1e+60'::float8 THEN '0.0'::float8 ELSE '3.432479637140855'::float8 END
 + CASE WHEN _r1_ IS NOT NULL THEN '0.0'::float8 ELSE '3.1381874539409984'::float8 END), 2) * '0.11391562751747202'::float8
 + CASE WHEN CAST(_a0_ AS DOUBLE PRECISION) BETWEEN '-2.9600000000000004'::float8 AND '12.96'::float8 OR NOT COALESCE(ABS(CAST(_a0_ AS DOUBLE PRECISION)) < '1e+60'::float8, FALSE) THEN '0.0'::float8 WHEN GREATEST('-2.9600000000000004'::float8 - CAST(_a0_ AS DOUBLE PRECISION), CAST(_a0_ AS DOUBLE PRECISION) - '12.96'::float8) <= '7960000000.000001'::float8 THEN POWER(LEAST(GREATEST(ABS((GREATEST('-2.9600000000000004'::float8 - CAST(_a0_ AS DOUBLE PRECISION), CAST(_a0_ AS DOUBLE PRECISION) - '12.96'::float8) * '4.101811044631353'::float8)), '1e-60'::float8), '1e+60'::float8), 2) END
 + CASE WHEN CAST(_a1_ AS DOUBLE PRECISION) BETWEEN '-2.3850000000000002'::float8 AND '7.4350000000000005'::float8 OR NOT COALESCE(ABS(CAST(_a1_ AS DOUBLE PRECISION)) < '1e+60'::float8, FALSE) THEN '0.0'::float8 WHEN GREATEST('-2.3850000000000002'::float8 - CAST(_a1_ AS DOUBLE PRECISION), CAST(_a1_ AS DOUBLE PRECISION) - '7.4350000000000005'::float8) <= '4910000000.0'::float8 THEN POWER(LEAST(GREATEST(ABS((GREATEST('-2.3850000000000002'::float8 - CAST(_a1_ AS DOUBLE PRECISION), CAST(_a1_ AS DOUBLE PRECISION) - '7.4350000000000005'::float8) * '2.1682450120677705'::float8)), '1e-60'::float8), '1e+60'::float8), 2) END) AS _r4_
FROM (SELECT *,
  ('{0.0,-0.23381714540219756,-0.2888394865854486,0.5168648065999356}'::float8[])[NULLIF(CASE (CAST(_a2_ AS TEXT) COLLATE "C") WHEN 'O''Neil' THEN 1 WHEN 'api' THEN 2 WHEN 'web' THEN 3 ELSE 0 END, 0) + 1] AS _r1_
FROM (SELECT CAST("x" AS DOUBLE PRECISION) AS _a0_,
  CAST("z" AS DOUBLE PRECISION) AS _a1_,
  CAST("team" AS TEXT) AS _a2_) AS regsql_0f921225f995971 OFFSET '0') AS _r2_ OFFSET '0') AS _r5_ OFFSET '0') AS _r7_ OFFSET '0') AS _r10_); END$$;
COMMENT ON FUNCTION public.predict_absorbed_lower(x double precision, z double precision, team text) IS 'Predictions by regsql, of the model "absorbed".';
CREATE FUNCTION public.predict_absorbed_upper(x double precision DEFAULT NULL::double precision, z double precision DEFAULT NULL::double precision, team text DEFAULT NULL::text) RETURNS double precision
    LANGUAGE plpgsql STABLE PARALLEL SAFE
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$#variable_conflict use_column
BEGIN RETURN (SELECT
  _r9_
FROM (SELECT *,
  CASE WHEN _r3_ IS NOT NULL AND _r4_ IS NOT NULL THEN GREATEST(_r3_ - CASE WHEN _r4_ = 0 THEN '2.4414408463792725'::float8 * _r6_ ELSE SQRT((POWER(LEAST(GREATEST(ABS('2.4414408463792725'::float8 * _r6_), '1e-60'::float8), '1e+60'::float8), 2) + (_r4_ * '1.0'::float8))) END, '0.0'::float8) END AS _r8_,
  CASE WHEN _r3_ IS NOT NULL AND _r4_ IS NOT NULL THEN GREATEST(GREATEST(_r3_, '0.0'::float8) + CASE WHEN _r4_ = 0 THEN '2.4414408463792725'::float8 * _r6_ ELSE SQRT((POWER(LEAST(GREATEST(ABS('2.4414408463792725'::float8 * _r6_), '1e-60'::float8), '1e+60'::float8), 2) + (_r4_ * '1.0'::float8))) END, '0.0'::float8) END AS _r9_
FROM (SELECT *,
  ('1.0'::float8) AS _r6_
FROM (SELECT *,
  (((('-0.03140217505233784'::float8
 + (CASE WHEN ABS(CAST(_a0_ AS DOUBLE PRECISION)) < '1e+60'::float8 THEN CAST(_a0_ AS DOUBLE PRECISION) ELSE '4.922280701754386'::float8 END - '5.0'::float8) * '0.5112909605831407'::float8
 + (CASE WHEN ABS(CAST(_a1_ AS DOUBLE PRECISION)) < '1e+60'::float8 THEN CAST(_a1_ AS DOUBLE PRECISION) ELSE '2.8380701754385966'::float8 END - '3.0'::float8) * '-0.2638074684037457'::float8) + COALESCE(_r1_, '0.0'::float8)) * '4.0'::float8) + '28.0'::float8) AS _r3_,
  (CASE WHEN ABS(CAST(_a0_ AS DOUBLE PRECISION)) < '1e+60'::float8 THEN '0.0'::float8 ELSE '70.59587742154743'::float8 END
 + CASE WHEN ABS(CAST(_a1_ AS DOUBLE PRECISION)) < '1e+60'::float8 THEN '0.0'::float8 ELSE '10.439772052557158'::float8 END
 + CASE WHEN _r1_ IS NOT NULL THEN '0.0'::float8 ELSE '8.726354278332137'::float8 END
 + POWER((CASE WHEN ABS(CAST(_a0_ AS DOUBLE PRECISION)) < '1e+60'::float8 THEN '0.0'::float8 ELSE '8.92590235586472'::float8 END
 + CASE WHEN ABS(CAST(_a1_ AS DOUBLE PRECISION)) < '1e+60'::float8 THEN '0.0'::float8 ELSE '3.432479637140855'::float8 END
 + CASE WHEN _r1_ IS NOT NULL THEN '0.0'::float8 ELSE '3.1381874539409984'::float8 END), 2) * '0.11391562751747202'::float8
 + CASE WHEN CAST(_a0_ AS DOUBLE PRECISION) BETWEEN '-2.9600000000000004'::float8 AND '12.96'::float8 OR NOT COALESCE(ABS(CAST(_a0_ AS DOUBLE PRECISION)) < '1e+60'::float8, FALSE) THEN '0.0'::float8 WHEN GREATEST('-2.9600000000000004'::float8 - CAST(_a0_ AS DOUBLE PRECISION), CAST(_a0_ AS DOUBLE PRECISION) - '12.96'::float8) <= '7960000000.000001'::float8 THEN POWER(LEAST(GREATEST(ABS((GREATEST('-2.9600000000000004'::float8 - CAST(_a0_ AS DOUBLE PRECISION), CAST(_a0_ AS DOUBLE PRECISION) - '12.96'::float8) * '4.101811044631353'::float8)), '1e-60'::float8), '1e+60'::float8), 2) END
 + CASE WHEN CAST(_a1_ AS DOUBLE PRECISION) BETWEEN '-2.3850000000000002'::float8 AND '7.4350000000000005'::float8 OR NOT COALESCE(ABS(CAST(_a1_ AS DOUBLE PRECISION)) < '1e+60'::float8, FALSE) THEN '0.0'::float8 WHEN GREATEST('-2.3850000000000002'::float8 - CAST(_a1_ AS DOUBLE PRECISION), CAST(_a1_ AS DOUBLE PRECISION) - '7.4350000000000005'::float8) <= '4910000000.0'::float8 THEN POWER(LEAST(GREATEST(ABS((GREATEST('-2.3850000000000002'::float8 - CAST(_a1_ AS DOUBLE PRECISION), CAST(_a1_ AS DOUBLE PRECISION) - '7.4350000000000005'::float8) * '2.1682450120677705'::float8)), '1e-60'::float8), '1e+60'::float8), 2) END) AS _r4_
FROM (SELECT *,
  ('{0.0,-0.23381714540219756,-0.2888394865854486,0.5168648065999356}'::float8[])[NULLIF(CASE (CAST(_a2_ AS TEXT) COLLATE "C") WHEN 'O''Neil' THEN 1 WHEN 'api' THEN 2 WHEN 'web' THEN 3 ELSE 0 END, 0) + 1] AS _r1_
FROM (SELECT CAST("x" AS DOUBLE PRECISION) AS _a0_,
  CAST("z" AS DOUBLE PRECISION) AS _a1_,
  CAST("team" AS TEXT) AS _a2_) AS regsql_0f921225f995971 OFFSET '0') AS _r2_ OFFSET '0') AS _r5_ OFFSET '0') AS _r7_ OFFSET '0') AS _r10_); END$$;
COMMENT ON FUNCTION public.predict_absorbed_upper(x double precision, z double precision, team text) IS 'Predictions by regsql, of the model "absorbed".';
CREATE FUNCTION public.predict_logged(x double precision DEFAULT NULL::double precision, z double precision DEFAULT NULL::double precision, team text DEFAULT NULL::text) RETURNS double precision
    LANGUAGE plpgsql STABLE PARALLEL SAFE
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$#variable_conflict use_column
BEGIN RETURN (SELECT
  (EXP(LEAST(GREATEST(((('-0.09093849731841369'::float8
 + (CASE WHEN ABS(CAST(_a0_ AS DOUBLE PRECISION)) < '1e+60'::float8 THEN CASE WHEN CAST(_a0_ AS DOUBLE PRECISION) > 0 THEN LN(CAST(_a0_ AS DOUBLE PRECISION)) ELSE '0.01980262729617973'::float8 END ELSE '1.467683908028763'::float8 END - '1.5'::float8) * '1.1206019420642215'::float8
 + (CASE WHEN ABS(CAST(_a1_ AS DOUBLE PRECISION)) < '1e+60'::float8 THEN CAST(_a1_ AS DOUBLE PRECISION) ELSE '4.320375'::float8 END - '4.5'::float8) * '-0.06894871533859498'::float8
 + ('{0.16502985003892506,0.0,0.062100766569065276,0.4094130906850063}'::float8[])[CASE COALESCE((CAST(_a2_ AS TEXT) COLLATE "C"), '(missing)') WHEN 'O''Neil' THEN 1 WHEN 'api' THEN 2 WHEN 'web' THEN 3 ELSE 0 END + 1]) * '0.25'::float8) + '3.3125'::float8), '-150.0'::float8), '150.0'::float8)) * '1.0031472758864948'::float8)
FROM (SELECT CAST("x" AS DOUBLE PRECISION) AS _a0_,
  CAST("z" AS DOUBLE PRECISION) AS _a1_,
  CAST("team" AS TEXT) AS _a2_) AS regsql_0f921225f995971); END$$;
COMMENT ON FUNCTION public.predict_logged(x double precision, z double precision, team text) IS 'Predictions by regsql, of the model "logged".';
CREATE FUNCTION public.predict_logged_lower(x double precision DEFAULT NULL::double precision, z double precision DEFAULT NULL::double precision, team text DEFAULT NULL::text) RETURNS double precision
    LANGUAGE plpgsql STABLE PARALLEL SAFE
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$#variable_conflict use_column
BEGIN RETURN (SELECT
  _r8_
FROM (SELECT *,
  CASE WHEN _r1_ IS NOT NULL AND _r2_ IS NOT NULL THEN EXP(LEAST(GREATEST(_r4_ - CASE WHEN _r2_ = 0 THEN '0.1614700313378611'::float8 * _r6_ ELSE SQRT((POWER(LEAST(GREATEST(ABS('0.1614700313378611'::float8 * _r6_), '1e-60'::float8), '1e+60'::float8), 2) + (_r2_ * '1.0'::float8))) END, '-150.0'::float8), '150.0'::float8)) END AS _r8_,
  CASE WHEN _r1_ IS NOT NULL AND _r2_ IS NOT NULL THEN EXP(LEAST(GREATEST(_r4_ + CASE WHEN _r2_ = 0 THEN '0.14924567517414955'::float8 * _r6_ ELSE SQRT((POWER(LEAST(GREATEST(ABS('0.14924567517414955'::float8 * _r6_), '1e-60'::float8), '1e+60'::float8), 2) + (_r2_ * '1.0'::float8))) END, '-150.0'::float8), '150.0'::float8)) END AS _r9_
FROM (SELECT *,
  ('1.0'::float8) AS _r6_
FROM (SELECT *,
  LN(GREATEST(_r1_, '1e-300'::float8)) AS _r4_
FROM (SELECT *,
  (EXP(LEAST(GREATEST(((('-0.09093849731841369'::float8
 + (CASE WHEN ABS(CAST(_a0_ AS DOUBLE PRECISION)) < '1e+60'::float8 THEN CASE WHEN CAST(_a0_ AS DOUBLE PRECISION) > 0 THEN LN(CAST(_a0_ AS DOUBLE PRECISION)) ELSE '0.01980262729617973'::float8 END ELSE '1.467683908028763'::float8 END - '1.5'::float8) * '1.1206019420642215'::float8
 + (CASE WHEN ABS(CAST(_a1_ AS DOUBLE PRECISION)) < '1e+60'::float8 THEN CAST(_a1_ AS DOUBLE PRECISION) ELSE '4.320375'::float8 END - '4.5'::float8) * '-0.06894871533859498'::float8
 + ('{0.16502985003892506,0.0,0.062100766569065276,0.4094130906850063}'::float8[])[CASE COALESCE((CAST(_a2_ AS TEXT) COLLATE "C"), '(missing)') WHEN 'O''Neil' THEN 1 WHEN 'api' THEN 2 WHEN 'web' THEN 3 ELSE 0 END + 1]) * '0.25'::float8) + '3.3125'::float8), '-150.0'::float8), '150.0'::float8)) * '1.0031472758864948'::float8) AS _r1_,
  (CASE WHEN ABS(CAST(_a0_ AS DOUBLE PRECISION)) < '1e+60'::float8 THEN '0.0'::float8 ELSE '0.11504636155145309'::float8 END
 + CASE WHEN ABS(CAST(_a1_ AS DOUBLE PRECISION)) < '1e+60'::float8 THEN '0.0'::float8 ELSE '0.010641244376067066'::float8 END
 + CASE WHEN (CAST(_a2_ AS TEXT) COLLATE "C") IS NOT NULL THEN '0.0'::float8 ELSE '0.009721760151367923'::float8 END
 + CASE WHEN CASE WHEN CAST(_a0_ AS DOUBLE PRECISION) > 0 THEN LN(CAST(_a0_ AS DOUBLE PRECISION)) END BETWEEN '-1.0677960002127844'::float8 AND '3.2825985098230723'::float8 OR NOT COALESCE(ABS(CAST(_a0_ AS DOUBLE PRECISION)) < '1e+60'::float8, FALSE) THEN '0.0'::float8 WHEN GREATEST('-1.0677960002127844'::float8 - CASE WHEN CAST(_a0_ AS DOUBLE PRECISION) > 0 THEN LN(CAST(_a0_ AS DOUBLE PRECISION)) END, CASE WHEN CAST(_a0_ AS DOUBLE PRECISION) > 0 THEN LN(CAST(_a0_ AS DOUBLE PRECISION)) END - '3.2825985098230723'::float8) <= '35.33378075845476'::float8 THEN POWER(LEAST(GREATEST(ABS((GREATEST('-1.0677960002127844'::float8 - CASE WHEN CAST(_a0_ AS DOUBLE PRECISION) > 0 THEN LN(CAST(_a0_ AS DOUBLE PRECISION)) END, CASE WHEN CAST(_a0_ AS DOUBLE PRECISION) > 0 THEN LN(CAST(_a0_ AS DOUBLE PRECISION)) END - '3.2825985098230723'::float8) * '0.5660305682180458'::float8)), '1e-60'::float8), '1e+60'::float8), 2) END
 + CASE WHEN CAST(_a1_ AS DOUBLE PRECISION) BETWEEN '-4.33'::float8 AND '13.270000000000001'::float8 OR NOT COALESCE(ABS(CAST(_a1_ AS DOUBLE PRECISION)) < '1e+60'::float8, FALSE) THEN '0.0'::float8 WHEN GREATEST('-4.33'::float8 - CAST(_a1_ AS DOUBLE PRECISION), CAST(_a1_ AS DOUBLE PRECISION) - '13.270000000000001'::float8) <= '502.7129755096404'::float8 THEN POWER(LEAST(GREATEST(ABS((GREATEST('-4.33'::float8 - CAST(_a1_ AS DOUBLE PRECISION), CAST(_a1_ AS DOUBLE PRECISION) - '13.270000000000001'::float8) * '0.03978413324168607'::float8)), '1e-60'::float8), '1e+60'::float8), 2) END
 + CASE WHEN (CAST(_a2_ AS TEXT) COLLATE "C") IS NOT NULL AND CASE COALESCE((CAST(_a2_ AS TEXT) COLLATE "C"), '(missing)') WHEN 'O''Neil' THEN 1 WHEN 'api' THEN 2 WHEN 'web' THEN 3 ELSE 0 END = 0 THEN '0.055931534253374354'::float8 ELSE '0.0'::float8 END) AS _r2_
FROM (SELECT CAST("x" AS DOUBLE PRECISION) AS _a0_,
  CAST("z" AS DOUBLE PRECISION) AS _a1_,
  CAST("team" AS TEXT) AS _a2_) AS regsql_0f921225f995971 OFFSET '0') AS _r3_ OFFSET '0') AS _r5_ OFFSET '0') AS _r7_ OFFSET '0') AS _r10_); END$$;
COMMENT ON FUNCTION public.predict_logged_lower(x double precision, z double precision, team text) IS 'Predictions by regsql, of the model "logged".';
CREATE FUNCTION public.predict_logged_upper(x double precision DEFAULT NULL::double precision, z double precision DEFAULT NULL::double precision, team text DEFAULT NULL::text) RETURNS double precision
    LANGUAGE plpgsql STABLE PARALLEL SAFE
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$#variable_conflict use_column
BEGIN RETURN (SELECT
  _r9_
FROM (SELECT *,
  CASE WHEN _r1_ IS NOT NULL AND _r2_ IS NOT NULL THEN EXP(LEAST(GREATEST(_r4_ - CASE WHEN _r2_ = 0 THEN '0.1614700313378611'::float8 * _r6_ ELSE SQRT((POWER(LEAST(GREATEST(ABS('0.1614700313378611'::float8 * _r6_), '1e-60'::float8), '1e+60'::float8), 2) + (_r2_ * '1.0'::float8))) END, '-150.0'::float8), '150.0'::float8)) END AS _r8_,
  CASE WHEN _r1_ IS NOT NULL AND _r2_ IS NOT NULL THEN EXP(LEAST(GREATEST(_r4_ + CASE WHEN _r2_ = 0 THEN '0.14924567517414955'::float8 * _r6_ ELSE SQRT((POWER(LEAST(GREATEST(ABS('0.14924567517414955'::float8 * _r6_), '1e-60'::float8), '1e+60'::float8), 2) + (_r2_ * '1.0'::float8))) END, '-150.0'::float8), '150.0'::float8)) END AS _r9_
FROM (SELECT *,
  ('1.0'::float8) AS _r6_
FROM (SELECT *,
  LN(GREATEST(_r1_, '1e-300'::float8)) AS _r4_
FROM (SELECT *,
  (EXP(LEAST(GREATEST(((('-0.09093849731841369'::float8
 + (CASE WHEN ABS(CAST(_a0_ AS DOUBLE PRECISION)) < '1e+60'::float8 THEN CASE WHEN CAST(_a0_ AS DOUBLE PRECISION) > 0 THEN LN(CAST(_a0_ AS DOUBLE PRECISION)) ELSE '0.01980262729617973'::float8 END ELSE '1.467683908028763'::float8 END - '1.5'::float8) * '1.1206019420642215'::float8
 + (CASE WHEN ABS(CAST(_a1_ AS DOUBLE PRECISION)) < '1e+60'::float8 THEN CAST(_a1_ AS DOUBLE PRECISION) ELSE '4.320375'::float8 END - '4.5'::float8) * '-0.06894871533859498'::float8
 + ('{0.16502985003892506,0.0,0.062100766569065276,0.4094130906850063}'::float8[])[CASE COALESCE((CAST(_a2_ AS TEXT) COLLATE "C"), '(missing)') WHEN 'O''Neil' THEN 1 WHEN 'api' THEN 2 WHEN 'web' THEN 3 ELSE 0 END + 1]) * '0.25'::float8) + '3.3125'::float8), '-150.0'::float8), '150.0'::float8)) * '1.0031472758864948'::float8) AS _r1_,
  (CASE WHEN ABS(CAST(_a0_ AS DOUBLE PRECISION)) < '1e+60'::float8 THEN '0.0'::float8 ELSE '0.11504636155145309'::float8 END
 + CASE WHEN ABS(CAST(_a1_ AS DOUBLE PRECISION)) < '1e+60'::float8 THEN '0.0'::float8 ELSE '0.010641244376067066'::float8 END
 + CASE WHEN (CAST(_a2_ AS TEXT) COLLATE "C") IS NOT NULL THEN '0.0'::float8 ELSE '0.009721760151367923'::float8 END
 + CASE WHEN CASE WHEN CAST(_a0_ AS DOUBLE PRECISION) > 0 THEN LN(CAST(_a0_ AS DOUBLE PRECISION)) END BETWEEN '-1.0677960002127844'::float8 AND '3.2825985098230723'::float8 OR NOT COALESCE(ABS(CAST(_a0_ AS DOUBLE PRECISION)) < '1e+60'::float8, FALSE) THEN '0.0'::float8 WHEN GREATEST('-1.0677960002127844'::float8 - CASE WHEN CAST(_a0_ AS DOUBLE PRECISION) > 0 THEN LN(CAST(_a0_ AS DOUBLE PRECISION)) END, CASE WHEN CAST(_a0_ AS DOUBLE PRECISION) > 0 THEN LN(CAST(_a0_ AS DOUBLE PRECISION)) END - '3.2825985098230723'::float8) <= '35.33378075845476'::float8 THEN POWER(LEAST(GREATEST(ABS((GREATEST('-1.0677960002127844'::float8 - CASE WHEN CAST(_a0_ AS DOUBLE PRECISION) > 0 THEN LN(CAST(_a0_ AS DOUBLE PRECISION)) END, CASE WHEN CAST(_a0_ AS DOUBLE PRECISION) > 0 THEN LN(CAST(_a0_ AS DOUBLE PRECISION)) END - '3.2825985098230723'::float8) * '0.5660305682180458'::float8)), '1e-60'::float8), '1e+60'::float8), 2) END
 + CASE WHEN CAST(_a1_ AS DOUBLE PRECISION) BETWEEN '-4.33'::float8 AND '13.270000000000001'::float8 OR NOT COALESCE(ABS(CAST(_a1_ AS DOUBLE PRECISION)) < '1e+60'::float8, FALSE) THEN '0.0'::float8 WHEN GREATEST('-4.33'::float8 - CAST(_a1_ AS DOUBLE PRECISION), CAST(_a1_ AS DOUBLE PRECISION) - '13.270000000000001'::float8) <= '502.7129755096404'::float8 THEN POWER(LEAST(GREATEST(ABS((GREATEST('-4.33'::float8 - CAST(_a1_ AS DOUBLE PRECISION), CAST(_a1_ AS DOUBLE PRECISION) - '13.270000000000001'::float8) * '0.03978413324168607'::float8)), '1e-60'::float8), '1e+60'::float8), 2) END
 + CASE WHEN (CAST(_a2_ AS TEXT) COLLATE "C") IS NOT NULL AND CASE COALESCE((CAST(_a2_ AS TEXT) COLLATE "C"), '(missing)') WHEN 'O''Neil' THEN 1 WHEN 'api' THEN 2 WHEN 'web' THEN 3 ELSE 0 END = 0 THEN '0.055931534253374354'::float8 ELSE '0.0'::float8 END) AS _r2_
FROM (SELECT CAST("x" AS DOUBLE PRECISION) AS _a0_,
  CAST("z" AS DOUBLE PRECISION) AS _a1_,
  CAST("team" AS TEXT) AS _a2_) AS regsql_0f921225f995971 OFFSET '0') AS _r3_ OFFSET '0') AS _r5_ OFFSET '0') AS _r7_ OFFSET '0') AS _r10_); END$$;
COMMENT ON FUNCTION public.predict_logged_upper(x double precision, z double precision, team text) IS 'Predictions by regsql, of the model "logged".';
CREATE FUNCTION public.predict_salary(x double precision DEFAULT NULL::double precision, z double precision DEFAULT NULL::double precision, team text DEFAULT NULL::text) RETURNS double precision
    LANGUAGE plpgsql STABLE PARALLEL SAFE
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$#variable_conflict use_column
BEGIN RETURN (SELECT
  ((('-0.2598001872396209'::float8
 + (CASE WHEN ABS(CAST(_a0_ AS DOUBLE PRECISION)) < '1e+60'::float8 THEN CAST(_a0_ AS DOUBLE PRECISION) ELSE '5.1860526315789475'::float8 END - '5.0'::float8) * '0.5008210376514535'::float8
 + (CASE WHEN ABS(CAST(_a1_ AS DOUBLE PRECISION)) < '1e+60'::float8 THEN CAST(_a1_ AS DOUBLE PRECISION) ELSE '3.0639999999999996'::float8 END - '3.0'::float8) * '-0.22669207592510351'::float8
 + ('{0.2939419080936755,0.0,0.06336429485343424,0.7809957493323125}'::float8[])[CASE COALESCE((CAST(_a2_ AS TEXT) COLLATE "C"), '(missing)') WHEN 'O''Neil' THEN 1 WHEN 'api' THEN 2 WHEN 'web' THEN 3 ELSE 0 END + 1]) * '4.0'::float8) + '28.0'::float8)
FROM (SELECT CAST("x" AS DOUBLE PRECISION) AS _a0_,
  CAST("z" AS DOUBLE PRECISION) AS _a1_,
  CAST("team" AS TEXT) AS _a2_) AS regsql_0f921225f995971); END$$;
COMMENT ON FUNCTION public.predict_salary(x double precision, z double precision, team text) IS 'Predictions by regsql, of the model "salary".';
CREATE FUNCTION public.predict_salary_lower(x double precision DEFAULT NULL::double precision, z double precision DEFAULT NULL::double precision, team text DEFAULT NULL::text) RETURNS double precision
    LANGUAGE plpgsql STABLE PARALLEL SAFE
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$#variable_conflict use_column
BEGIN RETURN (SELECT
  _r6_
FROM (SELECT *,
  CASE WHEN _r1_ IS NOT NULL AND _r2_ IS NOT NULL THEN GREATEST(_r1_ - CASE WHEN _r2_ = 0 THEN '2.442173323332934'::float8 * _r4_ ELSE SQRT((POWER(LEAST(GREATEST(ABS('2.442173323332934'::float8 * _r4_), '1e-60'::float8), '1e+60'::float8), 2) + (_r2_ * '1.0'::float8))) END, '0.0'::float8) END AS _r6_,
  CASE WHEN _r1_ IS NOT NULL AND _r2_ IS NOT NULL THEN GREATEST(GREATEST(_r1_, '0.0'::float8) + CASE WHEN _r2_ = 0 THEN '2.442173323332934'::float8 * _r4_ ELSE SQRT((POWER(LEAST(GREATEST(ABS('2.442173323332934'::float8 * _r4_), '1e-60'::float8), '1e+60'::float8), 2) + (_r2_ * '1.0'::float8))) END, '0.0'::float8) END AS _r7_
FROM (SELECT *,
  ('1.0'::float8) AS _r4_
FROM (SELECT *,
  ((('-0.2598001872396209'::float8
 + (CASE WHEN ABS(CAST(_a0_ AS DOUBLE PRECISION)) < '1e+60'::float8 THEN CAST(_a0_ AS DOUBLE PRECISION) ELSE '5.1860526315789475'::float8 END - '5.0'::float8) * '0.5008210376514535'::float8
 + (CASE WHEN ABS(CAST(_a1_ AS DOUBLE PRECISION)) < '1e+60'::float8 THEN CAST(_a1_ AS DOUBLE PRECISION) ELSE '3.0639999999999996'::float8 END - '3.0'::float8) * '-0.22669207592510351'::float8
 + ('{0.2939419080936755,0.0,0.06336429485343424,0.7809957493323125}'::float8[])[CASE COALESCE((CAST(_a2_ AS TEXT) COLLATE "C"), '(missing)') WHEN 'O''Neil' THEN 1 WHEN 'api' THEN 2 WHEN 'web' THEN 3 ELSE 0 END + 1]) * '4.0'::float8) + '28.0'::float8) AS _r1_,
  (CASE WHEN ABS(CAST(_a0_ AS DOUBLE PRECISION)) < '1e+60'::float8 THEN '0.0'::float8 ELSE '73.72957692151529'::float8 END
 + CASE WHEN ABS(CAST(_a1_ AS DOUBLE PRECISION)) < '1e+60'::float8 THEN '0.0'::float8 ELSE '8.831345560899267'::float8 END
 + CASE WHEN (CAST(_a2_ AS TEXT) COLLATE "C") IS NOT NULL THEN '0.0'::float8 ELSE '7.129864309439966'::float8 END
 + POWER((CASE WHEN ABS(CAST(_a0_ AS DOUBLE PRECISION)) < '1e+60'::float8 THEN '0.0'::float8 ELSE '9.088079914622647'::float8 END
 + CASE WHEN ABS(CAST(_a1_ AS DOUBLE PRECISION)) < '1e+60'::float8 THEN '0.0'::float8 ELSE '3.1453190525429053'::float8 END
 + CASE WHEN (CAST(_a2_ AS TEXT) COLLATE "C") IS NOT NULL THEN '0.0'::float8 ELSE '2.8261284612080386'::float8 END), 2) * '0.10731658278103583'::float8
 + CASE WHEN CAST(_a0_ AS DOUBLE PRECISION) BETWEEN '-2.9600000000000004'::float8 AND '12.96'::float8 OR NOT COALESCE(ABS(CAST(_a0_ AS DOUBLE PRECISION)) < '1e+60'::float8, FALSE) THEN '0.0'::float8 WHEN GREATEST('-2.9600000000000004'::float8 - CAST(_a0_ AS DOUBLE PRECISION), CAST(_a0_ AS DOUBLE PRECISION) - '12.96'::float8) <= '7960000000.000001'::float8 THEN POWER(LEAST(GREATEST(ABS((GREATEST('-2.9600000000000004'::float8 - CAST(_a0_ AS DOUBLE PRECISION), CAST(_a0_ AS DOUBLE PRECISION) - '12.96'::float8) * '4.026222786628269'::float8)), '1e-60'::float8), '1e+60'::float8), 2) END
 + CASE WHEN CAST(_a1_ AS DOUBLE PRECISION) BETWEEN '-2.3850000000000002'::float8 AND '7.4350000000000005'::float8 OR NOT COALESCE(ABS(CAST(_a1_ AS DOUBLE PRECISION)) < '1e+60'::float8, FALSE) THEN '0.0'::float8 WHEN GREATEST('-2.3850000000000002'::float8 - CAST(_a1_ AS DOUBLE PRECISION), CAST(_a1_ AS DOUBLE PRECISION) - '7.4350000000000005'::float8) <= '4910000000.0'::float8 THEN POWER(LEAST(GREATEST(ABS((GREATEST('-2.3850000000000002'::float8 - CAST(_a1_ AS DOUBLE PRECISION), CAST(_a1_ AS DOUBLE PRECISION) - '7.4350000000000005'::float8) * '1.9245417007114554'::float8)), '1e-60'::float8), '1e+60'::float8), 2) END
 + CASE WHEN (CAST(_a2_ AS TEXT) COLLATE "C") IS NOT NULL AND CASE COALESCE((CAST(_a2_ AS TEXT) COLLATE "C"), '(missing)') WHEN 'O''Neil' THEN 1 WHEN 'api' THEN 2 WHEN 'web' THEN 3 ELSE 0 END = 0 THEN '64.20552354183425'::float8 ELSE '0.0'::float8 END) AS _r2_
FROM (SELECT CAST("x" AS DOUBLE PRECISION) AS _a0_,
  CAST("z" AS DOUBLE PRECISION) AS _a1_,
  CAST("team" AS TEXT) AS _a2_) AS regsql_0f921225f995971 OFFSET '0') AS _r3_ OFFSET '0') AS _r5_ OFFSET '0') AS _r8_); END$$;
COMMENT ON FUNCTION public.predict_salary_lower(x double precision, z double precision, team text) IS 'Predictions by regsql, of the model "salary".';
CREATE FUNCTION public.predict_salary_upper(x double precision DEFAULT NULL::double precision, z double precision DEFAULT NULL::double precision, team text DEFAULT NULL::text) RETURNS double precision
    LANGUAGE plpgsql STABLE PARALLEL SAFE
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$#variable_conflict use_column
BEGIN RETURN (SELECT
  _r7_
FROM (SELECT *,
  CASE WHEN _r1_ IS NOT NULL AND _r2_ IS NOT NULL THEN GREATEST(_r1_ - CASE WHEN _r2_ = 0 THEN '2.442173323332934'::float8 * _r4_ ELSE SQRT((POWER(LEAST(GREATEST(ABS('2.442173323332934'::float8 * _r4_), '1e-60'::float8), '1e+60'::float8), 2) + (_r2_ * '1.0'::float8))) END, '0.0'::float8) END AS _r6_,
  CASE WHEN _r1_ IS NOT NULL AND _r2_ IS NOT NULL THEN GREATEST(GREATEST(_r1_, '0.0'::float8) + CASE WHEN _r2_ = 0 THEN '2.442173323332934'::float8 * _r4_ ELSE SQRT((POWER(LEAST(GREATEST(ABS('2.442173323332934'::float8 * _r4_), '1e-60'::float8), '1e+60'::float8), 2) + (_r2_ * '1.0'::float8))) END, '0.0'::float8) END AS _r7_
FROM (SELECT *,
  ('1.0'::float8) AS _r4_
FROM (SELECT *,
  ((('-0.2598001872396209'::float8
 + (CASE WHEN ABS(CAST(_a0_ AS DOUBLE PRECISION)) < '1e+60'::float8 THEN CAST(_a0_ AS DOUBLE PRECISION) ELSE '5.1860526315789475'::float8 END - '5.0'::float8) * '0.5008210376514535'::float8
 + (CASE WHEN ABS(CAST(_a1_ AS DOUBLE PRECISION)) < '1e+60'::float8 THEN CAST(_a1_ AS DOUBLE PRECISION) ELSE '3.0639999999999996'::float8 END - '3.0'::float8) * '-0.22669207592510351'::float8
 + ('{0.2939419080936755,0.0,0.06336429485343424,0.7809957493323125}'::float8[])[CASE COALESCE((CAST(_a2_ AS TEXT) COLLATE "C"), '(missing)') WHEN 'O''Neil' THEN 1 WHEN 'api' THEN 2 WHEN 'web' THEN 3 ELSE 0 END + 1]) * '4.0'::float8) + '28.0'::float8) AS _r1_,
  (CASE WHEN ABS(CAST(_a0_ AS DOUBLE PRECISION)) < '1e+60'::float8 THEN '0.0'::float8 ELSE '73.72957692151529'::float8 END
 + CASE WHEN ABS(CAST(_a1_ AS DOUBLE PRECISION)) < '1e+60'::float8 THEN '0.0'::float8 ELSE '8.831345560899267'::float8 END
 + CASE WHEN (CAST(_a2_ AS TEXT) COLLATE "C") IS NOT NULL THEN '0.0'::float8 ELSE '7.129864309439966'::float8 END
 + POWER((CASE WHEN ABS(CAST(_a0_ AS DOUBLE PRECISION)) < '1e+60'::float8 THEN '0.0'::float8 ELSE '9.088079914622647'::float8 END
 + CASE WHEN ABS(CAST(_a1_ AS DOUBLE PRECISION)) < '1e+60'::float8 THEN '0.0'::float8 ELSE '3.1453190525429053'::float8 END
 + CASE WHEN (CAST(_a2_ AS TEXT) COLLATE "C") IS NOT NULL THEN '0.0'::float8 ELSE '2.8261284612080386'::float8 END), 2) * '0.10731658278103583'::float8
 + CASE WHEN CAST(_a0_ AS DOUBLE PRECISION) BETWEEN '-2.9600000000000004'::float8 AND '12.96'::float8 OR NOT COALESCE(ABS(CAST(_a0_ AS DOUBLE PRECISION)) < '1e+60'::float8, FALSE) THEN '0.0'::float8 WHEN GREATEST('-2.9600000000000004'::float8 - CAST(_a0_ AS DOUBLE PRECISION), CAST(_a0_ AS DOUBLE PRECISION) - '12.96'::float8) <= '7960000000.000001'::float8 THEN POWER(LEAST(GREATEST(ABS((GREATEST('-2.9600000000000004'::float8 - CAST(_a0_ AS DOUBLE PRECISION), CAST(_a0_ AS DOUBLE PRECISION) - '12.96'::float8) * '4.026222786628269'::float8)), '1e-60'::float8), '1e+60'::float8), 2) END
 + CASE WHEN CAST(_a1_ AS DOUBLE PRECISION) BETWEEN '-2.3850000000000002'::float8 AND '7.4350000000000005'::float8 OR NOT COALESCE(ABS(CAST(_a1_ AS DOUBLE PRECISION)) < '1e+60'::float8, FALSE) THEN '0.0'::float8 WHEN GREATEST('-2.3850000000000002'::float8 - CAST(_a1_ AS DOUBLE PRECISION), CAST(_a1_ AS DOUBLE PRECISION) - '7.4350000000000005'::float8) <= '4910000000.0'::float8 THEN POWER(LEAST(GREATEST(ABS((GREATEST('-2.3850000000000002'::float8 - CAST(_a1_ AS DOUBLE PRECISION), CAST(_a1_ AS DOUBLE PRECISION) - '7.4350000000000005'::float8) * '1.9245417007114554'::float8)), '1e-60'::float8), '1e+60'::float8), 2) END
 + CASE WHEN (CAST(_a2_ AS TEXT) COLLATE "C") IS NOT NULL AND CASE COALESCE((CAST(_a2_ AS TEXT) COLLATE "C"), '(missing)') WHEN 'O''Neil' THEN 1 WHEN 'api' THEN 2 WHEN 'web' THEN 3 ELSE 0 END = 0 THEN '64.20552354183425'::float8 ELSE '0.0'::float8 END) AS _r2_
FROM (SELECT CAST("x" AS DOUBLE PRECISION) AS _a0_,
  CAST("z" AS DOUBLE PRECISION) AS _a1_,
  CAST("team" AS TEXT) AS _a2_) AS regsql_0f921225f995971 OFFSET '0') AS _r3_ OFFSET '0') AS _r5_ OFFSET '0') AS _r8_); END$$;
COMMENT ON FUNCTION public.predict_salary_upper(x double precision, z double precision, team text) IS 'Predictions by regsql, of the model "salary".';
CREATE TABLE public.expected (
    model text,
    version bigint,
    id bigint,
    predicted_value double precision,
    lower_bound double precision,
    upper_bound double precision,
    confidence_pct double precision
);
CREATE TABLE public.offers (
    id bigint,
    code text,
    day date,
    x double precision,
    z double precision,
    team text,
    flag boolean,
    price text,
    w bigint,
    y double precision,
    claims bigint,
    won boolean,
    wave double precision
);
CREATE VIEW public.imported_live WITH (security_invoker='true') AS
 SELECT regsql_0f921225f995971.id,
    regsql_0f921225f995971.x,
    regsql_0f921225f995971.predicted_value,
    regsql_0f921225f995971.lower_bound,
    regsql_0f921225f995971.upper_bound,
    regsql_0f921225f995971.confidence_pct
   FROM ( SELECT _source_.id,
            _source_.x,
            _r7_._r5_ AS predicted_value,
            _r12_._r10_ AS lower_bound,
            _r12_._r11_ AS upper_bound,
                CASE
                    WHEN (NOT ((_r7_._r5_ IS NOT NULL) AND (_r7_._r6_ IS NOT NULL))) THEN NULL::double precision
                    WHEN (_r7_._r5_ < '0'::double precision) THEN (0)::double precision
                    WHEN (_r7_._r5_ <> (0)::double precision) THEN ((100)::double precision * ((1)::double precision - ((LEAST((_r12_._r11_ - _r12_._r10_), ((2)::double precision * abs(_r7_._r5_))) / (2)::double precision) / abs(_r7_._r5_))))
                    ELSE NULL::double precision
                END AS confidence_pct
           FROM ((((( SELECT offers.id,
                    offers.code,
                    offers.day,
                    offers.x,
                    offers.z,
                    offers.team,
                    offers.flag,
                    offers.price,
                    offers.w,
                    offers.y,
                    offers.claims,
                    offers.won,
                    offers.wave
                   FROM public.offers
                  WHERE (offers.id > 102)) _source_
             CROSS JOIN LATERAL ( SELECT (
                        CASE
                            WHEN (abs(_source_.x) < '1e+60'::double precision) THEN _source_.x
                            ELSE '5.136304347826086'::double precision
                        END * '0.5'::double precision) AS _r1_,
                    (
                        CASE
                            WHEN (abs(_source_.z) < '1e+60'::double precision) THEN _source_.z
                            ELSE '2.8093877551020405'::double precision
                        END * '0.5'::double precision) AS _r2_,
                    ('{0,-1.131,0.0033,1.316}'::double precision[])[(
                        CASE COALESCE((_source_.team COLLATE "C"), '(missing)'::text)
                            WHEN 'O''Neil'::text THEN 1
                            WHEN 'api'::text THEN 2
                            WHEN 'web'::text THEN 3
                            ELSE 0
                        END + 1)] AS _r3_
                 OFFSET '0'::bigint) _r4_)
             CROSS JOIN LATERAL ( SELECT exp(LEAST(GREATEST((((((('3.3512923105005474'::double precision +
                        CASE
                            WHEN (_r4_._r3_ > '-0.6'::double precision) THEN '0.0027420316'::double precision
                            WHEN (_r4_._r1_ <= '2.63'::double precision) THEN '-0.006348538'::double precision
                            ELSE '0.003318796'::double precision
                        END) +
                        CASE
                            WHEN (_r4_._r2_ <= '0.24'::double precision) THEN '-0.0032769896'::double precision
                            WHEN (_r4_._r1_ <= '3.02'::double precision) THEN '-0.0041930736'::double precision
                            ELSE '0.0072087483'::double precision
                        END) +
                        CASE
                            WHEN (_r4_._r1_ > '3.02'::double precision) THEN '0.0074636885'::double precision
                            WHEN (_r4_._r1_ <= '2.37'::double precision) THEN '-0.0054007387'::double precision
                            ELSE '2.8588825e-06'::double precision
                        END) +
                        CASE
                            WHEN (_r4_._r1_ <= '2.9'::double precision) THEN '-0.0048728595'::double precision
                            ELSE '0.0056322687'::double precision
                        END) * '1'::double precision) + '0'::double precision), '-150'::double precision), '150'::double precision)) AS _r5_,
                    ((
                        CASE
                            WHEN (((_source_.x >= '-2.7950000000000004'::double precision) AND (_source_.x <= '12.905000000000001'::double precision)) OR (NOT COALESCE((abs(_source_.x) < '1e+60'::double precision), false))) THEN '0'::double precision
                            WHEN (GREATEST(('-2.7950000000000004'::double precision - _source_.x), (_source_.x - '12.905000000000001'::double precision)) <= '7850000000.000001'::double precision) THEN power(LEAST(GREATEST(abs((GREATEST(('-2.7950000000000004'::double precision - _source_.x), (_source_.x - '12.905000000000001'::double precision)) * '1.4106560124350442'::double precision)), '1e-60'::double precision), '1e+60'::double precision), (2)::double precision)
                            ELSE NULL::double precision
                        END +
                        CASE
                            WHEN (((_source_.z >= '-2.3850000000000002'::double precision) AND (_source_.z <= '7.4350000000000005'::double precision)) OR (NOT COALESCE((abs(_source_.z) < '1e+60'::double precision), false))) THEN '0'::double precision
                            WHEN (GREATEST(('-2.3850000000000002'::double precision - _source_.z), (_source_.z - '7.4350000000000005'::double precision)) <= '4910000000'::double precision) THEN power(LEAST(GREATEST(abs((GREATEST(('-2.3850000000000002'::double precision - _source_.z), (_source_.z - '7.4350000000000005'::double precision)) * '2.0994794579464346'::double precision)), '1e-60'::double precision), '1e+60'::double precision), (2)::double precision)
                            ELSE NULL::double precision
                        END) +
                        CASE
                            WHEN (((_source_.team COLLATE "C") IS NOT NULL) AND (
                            CASE COALESCE((_source_.team COLLATE "C"), '(missing)'::text)
                                WHEN 'O''Neil'::text THEN 1
                                WHEN 'api'::text THEN 2
                                WHEN 'web'::text THEN 3
                                ELSE 0
                            END = 0)) THEN '0.5448519714453367'::double precision
                            ELSE '0'::double precision
                        END) AS _r6_
                 OFFSET '0'::bigint) _r7_)
             CROSS JOIN LATERAL ( SELECT ('27.364382213071877'::double precision + ('1'::double precision * (GREATEST(_r7_._r5_, '27.364382213071877'::double precision) - '27.364382213071877'::double precision))) AS _r8_
                 OFFSET '0'::bigint) _r9_)
             CROSS JOIN LATERAL ( SELECT
                        CASE
                            WHEN ((_r7_._r5_ IS NOT NULL) AND (_r7_._r6_ IS NOT NULL)) THEN GREATEST((_r7_._r5_ -
                            CASE
                                WHEN (_r7_._r6_ = (0)::double precision) THEN ('0.35826668826736546'::double precision * _r9_._r8_)
                                ELSE sqrt((power(LEAST(GREATEST(abs(('0.35826668826736546'::double precision * _r9_._r8_)), '1e-60'::double precision), '1e+60'::double precision), (2)::double precision) + (_r7_._r6_ * '1'::double precision)))
                            END), '0'::double precision)
                            ELSE NULL::double precision
                        END AS _r10_,
                        CASE
                            WHEN ((_r7_._r5_ IS NOT NULL) AND (_r7_._r6_ IS NOT NULL)) THEN GREATEST((GREATEST(_r7_._r5_, '0'::double precision) +
                            CASE
                                WHEN (_r7_._r6_ = (0)::double precision) THEN ('0.35826668826736546'::double precision * _r9_._r8_)
                                ELSE sqrt((power(LEAST(GREATEST(abs(('0.35826668826736546'::double precision * _r9_._r8_)), '1e-60'::double precision), '1e+60'::double precision), (2)::double precision) + (_r7_._r6_ * '1'::double precision)))
                            END), '0'::double precision)
                            ELSE NULL::double precision
                        END AS _r11_
                 OFFSET '0'::bigint) _r12_)) regsql_0f921225f995971;
COMMENT ON VIEW public.imported_live IS 'Predictions written by regsql for the model "imported".';
CREATE TABLE public.ledger (
    id bigint NOT NULL,
    x numeric
);
CREATE TABLE public.ledger_scored (
    id bigint,
    x numeric,
    predicted_value double precision,
    lower_bound double precision,
    upper_bound double precision,
    confidence_pct double precision
);
ALTER TABLE ONLY public.ledger_scored REPLICA IDENTITY FULL;
COMMENT ON TABLE public.ledger_scored IS 'Predictions written by regsql for the model "collided".';
CREATE VIEW public.live WITH (security_invoker='true') AS
 SELECT regsql_0f921225f995971.id,
    regsql_0f921225f995971.code,
    regsql_0f921225f995971.day,
    regsql_0f921225f995971.x,
    regsql_0f921225f995971.z,
    regsql_0f921225f995971.team,
    regsql_0f921225f995971.flag,
    regsql_0f921225f995971.price,
    regsql_0f921225f995971.w,
    regsql_0f921225f995971.y,
    regsql_0f921225f995971.claims,
    regsql_0f921225f995971.won,
    regsql_0f921225f995971.wave,
    regsql_0f921225f995971.predicted_value,
    regsql_0f921225f995971.lower_bound,
    regsql_0f921225f995971.upper_bound,
    regsql_0f921225f995971.confidence_pct,
    regsql_0f921225f995971.p80
   FROM ( SELECT offers.id,
            offers.code,
            offers.day,
            offers.x,
            offers.z,
            offers.team,
            offers.flag,
            offers.price,
            offers.w,
            offers.y,
            offers.claims,
            offers.won,
            offers.wave,
            _r3_._r1_ AS predicted_value,
            _r10_._r8_ AS lower_bound,
            _r10_._r9_ AS upper_bound,
                CASE
                    WHEN (NOT ((_r3_._r1_ IS NOT NULL) AND (_r3_._r2_ IS NOT NULL))) THEN NULL::double precision
                    WHEN (_r3_._r1_ <> (0)::double precision) THEN ((100)::double precision * ((1)::double precision - ((LEAST((_r10_._r9_ - _r10_._r8_), ((2)::double precision * abs(_r3_._r1_))) / (2)::double precision) / abs(_r3_._r1_))))
                    ELSE NULL::double precision
                END AS confidence_pct,
                CASE
                    WHEN ((_r3_._r1_ IS NOT NULL) AND (_r3_._r2_ IS NOT NULL)) THEN exp(LEAST(GREATEST(((_r5_._r4_ + ('-0.00210258'::double precision * _r7_._r6_)) +
                    CASE
                        WHEN (_r3_._r2_ = (0)::double precision) THEN ('0.054322459999999975'::double precision * _r7_._r6_)
                        ELSE sqrt((power(LEAST(GREATEST(abs(('0.054322459999999975'::double precision * _r7_._r6_)), '1e-60'::double precision), '1e+60'::double precision), (2)::double precision) + (_r3_._r2_ * '0.18438992420926298'::double precision)))
                    END), '-150'::double precision), '150'::double precision))
                    ELSE NULL::double precision
                END AS p80
           FROM ((((public.offers
             CROSS JOIN LATERAL ( SELECT (exp(LEAST(GREATEST(((((('-0.09093849731841369'::double precision + ((
                        CASE
                            WHEN (abs(offers.x) < '1e+60'::double precision) THEN
                            CASE
                                WHEN (offers.x > (0)::double precision) THEN ln(offers.x)
                                ELSE '0.01980262729617973'::double precision
                            END
                            ELSE '1.467683908028763'::double precision
                        END - '1.5'::double precision) * '1.1206019420642215'::double precision)) + ((
                        CASE
                            WHEN (abs(offers.z) < '1e+60'::double precision) THEN offers.z
                            ELSE '4.320375'::double precision
                        END - '4.5'::double precision) * '-0.06894871533859498'::double precision)) + ('{0.16502985003892506,0,0.062100766569065276,0.4094130906850063}'::double precision[])[(
                        CASE COALESCE((offers.team COLLATE "C"), '(missing)'::text)
                            WHEN 'O''Neil'::text THEN 1
                            WHEN 'api'::text THEN 2
                            WHEN 'web'::text THEN 3
                            ELSE 0
                        END + 1)]) * '0.25'::double precision) + '3.3125'::double precision), '-150'::double precision), '150'::double precision)) * '1.0031472758864948'::double precision) AS _r1_,
                    (((((
                        CASE
                            WHEN (abs(offers.x) < '1e+60'::double precision) THEN '0'::double precision
                            ELSE '0.11504636155145309'::double precision
                        END +
                        CASE
                            WHEN (abs(offers.z) < '1e+60'::double precision) THEN '0'::double precision
                            ELSE '0.010641244376067066'::double precision
                        END) +
                        CASE
                            WHEN ((offers.team COLLATE "C") IS NOT NULL) THEN '0'::double precision
                            ELSE '0.009721760151367923'::double precision
                        END) +
                        CASE
                            WHEN (((
                            CASE
                                WHEN (offers.x > (0)::double precision) THEN ln(offers.x)
                                ELSE NULL::double precision
                            END >= '-1.0677960002127844'::double precision) AND (
                            CASE
                                WHEN (offers.x > (0)::double precision) THEN ln(offers.x)
                                ELSE NULL::double precision
                            END <= '3.2825985098230723'::double precision)) OR (NOT COALESCE((abs(offers.x) < '1e+60'::double precision), false))) THEN '0'::double precision
                            WHEN (GREATEST(('-1.0677960002127844'::double precision -
                            CASE
                                WHEN (offers.x > (0)::double precision) THEN ln(offers.x)
                                ELSE NULL::double precision
                            END), (
                            CASE
                                WHEN (offers.x > (0)::double precision) THEN ln(offers.x)
                                ELSE NULL::double precision
                            END - '3.2825985098230723'::double precision)) <= '35.33378075845476'::double precision) THEN power(LEAST(GREATEST(abs((GREATEST(('-1.0677960002127844'::double precision -
                            CASE
                                WHEN (offers.x > (0)::double precision) THEN ln(offers.x)
                                ELSE NULL::double precision
                            END), (
                            CASE
                                WHEN (offers.x > (0)::double precision) THEN ln(offers.x)
                                ELSE NULL::double precision
                            END - '3.2825985098230723'::double precision)) * '0.5660305682180458'::double precision)), '1e-60'::double precision), '1e+60'::double precision), (2)::double precision)
                            ELSE NULL::double precision
                        END) +
                        CASE
                            WHEN (((offers.z >= '-4.33'::double precision) AND (offers.z <= '13.270000000000001'::double precision)) OR (NOT COALESCE((abs(offers.z) < '1e+60'::double precision), false))) THEN '0'::double precision
                            WHEN (GREATEST(('-4.33'::double precision - offers.z), (offers.z - '13.270000000000001'::double precision)) <= '502.7129755096404'::double precision) THEN power(LEAST(GREATEST(abs((GREATEST(('-4.33'::double precision - offers.z), (offers.z - '13.270000000000001'::double precision)) * '0.03978413324168607'::double precision)), '1e-60'::double precision), '1e+60'::double precision), (2)::double precision)
                            ELSE NULL::double precision
                        END) +
                        CASE
                            WHEN (((offers.team COLLATE "C") IS NOT NULL) AND (
                            CASE COALESCE((offers.team COLLATE "C"), '(missing)'::text)
                                WHEN 'O''Neil'::text THEN 1
                                WHEN 'api'::text THEN 2
                                WHEN 'web'::text THEN 3
                                ELSE 0
                            END = 0)) THEN '0.055931534253374354'::double precision
                            ELSE '0'::double precision
                        END) AS _r2_
                 OFFSET '0'::bigint) _r3_)
             CROSS JOIN LATERAL ( SELECT ln(GREATEST(_r3_._r1_, '1e-300'::double precision)) AS _r4_
                 OFFSET '0'::bigint) _r5_)
             CROSS JOIN LATERAL ( SELECT '1'::double precision AS _r6_
                 OFFSET '0'::bigint) _r7_)
             CROSS JOIN LATERAL ( SELECT
                        CASE
                            WHEN ((_r3_._r1_ IS NOT NULL) AND (_r3_._r2_ IS NOT NULL)) THEN exp(LEAST(GREATEST((_r5_._r4_ -
                            CASE
                                WHEN (_r3_._r2_ = (0)::double precision) THEN ('0.1614700313378611'::double precision * _r7_._r6_)
                                ELSE sqrt((power(LEAST(GREATEST(abs(('0.1614700313378611'::double precision * _r7_._r6_)), '1e-60'::double precision), '1e+60'::double precision), (2)::double precision) + (_r3_._r2_ * '1'::double precision)))
                            END), '-150'::double precision), '150'::double precision))
                            ELSE NULL::double precision
                        END AS _r8_,
                        CASE
                            WHEN ((_r3_._r1_ IS NOT NULL) AND (_r3_._r2_ IS NOT NULL)) THEN exp(LEAST(GREATEST((_r5_._r4_ +
                            CASE
                                WHEN (_r3_._r2_ = (0)::double precision) THEN ('0.14924567517414955'::double precision * _r7_._r6_)
                                ELSE sqrt((power(LEAST(GREATEST(abs(('0.14924567517414955'::double precision * _r7_._r6_)), '1e-60'::double precision), '1e+60'::double precision), (2)::double precision) + (_r3_._r2_ * '1'::double precision)))
                            END), '-150'::double precision), '150'::double precision))
                            ELSE NULL::double precision
                        END AS _r9_
                 OFFSET '0'::bigint) _r10_)) regsql_0f921225f995971;
COMMENT ON VIEW public.live IS 'Predictions written by regsql for the model "logged".';
CREATE TABLE regsql.model_state (
    model character varying NOT NULL,
    version integer,
    run_id bigint,
    metrics_run_id bigint,
    fence bigint,
    pinned boolean,
    status character varying,
    refreshed_at timestamp without time zone,
    checked_at timestamp without time zone,
    standard_run_id bigint,
    expected_rmse double precision
);
CREATE TABLE regsql.prediction_sets (
    model character varying NOT NULL,
    version integer,
    run_id bigint NOT NULL,
    set_id bigint NOT NULL,
    dataset character varying,
    definition character varying,
    predicted_at timestamp without time zone,
    training_mean double precision,
    level double precision,
    lowest double precision,
    below double precision,
    above double precision,
    spread double precision,
    knot_1 double precision,
    knot_2 double precision,
    knot_3 double precision,
    knot_4 double precision,
    knot_5 double precision,
    slope_1 double precision,
    slope_2 double precision,
    slope_3 double precision,
    slope_4 double precision,
    slope_5 double precision,
    log_scale boolean,
    highest double precision,
    is_yes_no boolean
);
CREATE TABLE regsql.protected_models (
    model character varying NOT NULL
);
CREATE TABLE regsql.reader_rows (
    role character varying NOT NULL,
    scope character varying NOT NULL,
    model character varying NOT NULL
);
CREATE VIEW regsql.readable_models AS
 SELECT m.model,
    m.run_id,
    (pg_has_role(c.relowner, 'USAGE'::text) OR COALESCE(((m.model)::text = ANY ((granted.models)::text[])), false) OR ((p.model IS NULL) AND granted.all_unprotected)) AS rows_readable,
    (p.model IS NOT NULL) AS protected
   FROM (((regsql.model_state m
     LEFT JOIN pg_class c ON ((c.oid = m.tableoid)))
     LEFT JOIN regsql.protected_models p ON (((p.model)::text = (m.model)::text)))
     LEFT JOIN ( SELECT array_agg(g.model) FILTER (WHERE ((g.scope)::text = 'model'::text)) AS models,
            COALESCE(bool_or(((g.scope)::text = 'unprotected'::text)), true) AS all_unprotected
           FROM (regsql.reader_rows g
             JOIN pg_roles r ON ((r.rolname = (g.role)::text)))
          WHERE pg_has_role(r.oid, 'USAGE'::text)) granted ON (true));
COMMENT ON VIEW regsql.readable_models IS 'Internal to regsql: whether the role that is reading may see each model''s rows.';
CREATE VIEW regsql.current_sets AS
 SELECT s.model AS shard,
    s.set_id,
    s.model,
    s.version,
    s.dataset,
    s.training_mean,
    s.level,
    s.lowest,
    s.below,
    s.above,
    s.spread,
    s.knot_1,
    s.knot_2,
    s.knot_3,
    s.knot_4,
    s.knot_5,
    s.slope_1,
    s.slope_2,
    s.slope_3,
    s.slope_4,
    s.slope_5,
    s.highest,
    s.log_scale,
    s.is_yes_no,
    m.rows_readable
   FROM (regsql.prediction_sets s
     JOIN regsql.readable_models m ON ((((m.model)::text = (s.model)::text) AND (m.run_id = s.run_id))));
COMMENT ON VIEW regsql.current_sets IS 'Internal to regsql: the sets of predictions that each model''s current run shows.';
CREATE TABLE regsql.labelled_rows (
    set_id bigint,
    split_code smallint,
    row_id bigint,
    predicted_value double precision,
    actual_value double precision,
    row_key character varying,
    segment character varying,
    period date,
    model character varying,
    row_hash bigint,
    has_own_bounds boolean,
    own_lower double precision,
    own_upper double precision
)
PARTITION BY LIST (model);
ALTER TABLE ONLY regsql.labelled_rows REPLICA IDENTITY FULL;
CREATE TABLE regsql.plain_rows (
    set_id bigint,
    split_code smallint,
    row_id bigint,
    predicted_value double precision,
    actual_value double precision,
    model character varying
)
PARTITION BY LIST (model);
ALTER TABLE ONLY regsql.plain_rows REPLICA IDENTITY FULL;
CREATE VIEW regsql.stored_rows AS
 SELECT plain_rows.model AS shard,
    plain_rows.set_id,
    plain_rows.split_code,
    plain_rows.row_id,
    plain_rows.predicted_value,
    plain_rows.actual_value,
    NULL::character varying AS row_key,
    NULL::character varying AS segment,
    NULL::date AS period,
    false AS has_own_bounds,
    NULL::double precision AS own_lower,
    NULL::double precision AS own_upper
   FROM regsql.plain_rows
UNION ALL
 SELECT labelled_rows.model AS shard,
    labelled_rows.set_id,
    labelled_rows.split_code,
    labelled_rows.row_id,
    labelled_rows.predicted_value,
    labelled_rows.actual_value,
    labelled_rows.row_key,
    labelled_rows.segment,
    labelled_rows.period,
    labelled_rows.has_own_bounds,
    labelled_rows.own_lower,
    labelled_rows.own_upper
   FROM regsql.labelled_rows;
COMMENT ON VIEW regsql.stored_rows IS 'Internal to regsql: every stored prediction, current or not.';
CREATE VIEW regsql.current_rows AS
 SELECT s.model,
    s.set_id,
    s.version,
    s.dataset,
    s.training_mean,
    s.rows_readable,
    s.is_yes_no,
    s.level,
    s.lowest,
    s.highest,
    s.below,
    s.above,
    s.spread,
    s.log_scale,
    s.knot_1,
    s.knot_2,
    s.knot_3,
    s.knot_4,
    s.knot_5,
    s.slope_1,
    s.slope_2,
    s.slope_3,
    s.slope_4,
    s.slope_5,
    r.split_code,
    r.segment,
    r.period,
    r.row_id,
    r.row_key,
    r.predicted_value,
    r.actual_value,
    r.has_own_bounds,
    r.own_lower,
    r.own_upper
   FROM (regsql.stored_rows r
     JOIN ( SELECT unnest(array_append(NULL::character varying[], current_sets.model)) AS model,
            current_sets.set_id,
            current_sets.version,
            current_sets.dataset,
            current_sets.training_mean,
            current_sets.rows_readable,
            current_sets.is_yes_no,
            current_sets.level,
            current_sets.lowest,
            current_sets.highest,
            current_sets.below,
            current_sets.above,
            current_sets.spread,
            current_sets.log_scale,
            current_sets.knot_1,
            current_sets.knot_2,
            current_sets.knot_3,
            current_sets.knot_4,
            current_sets.knot_5,
            current_sets.slope_1,
            current_sets.slope_2,
            current_sets.slope_3,
            current_sets.slope_4,
            current_sets.slope_5
           FROM regsql.current_sets) s ON ((((s.model)::text = (r.shard)::text) AND (
        CASE
            WHEN (s.set_id = r.set_id) THEN true
            ELSE NULL::boolean
        END IS NOT NULL) AND ((s.set_id > 0) = (r.set_id > 0)))));
COMMENT ON VIEW regsql.current_rows IS 'Internal to regsql: the predictions that are current, each beside what its set knows.';
CREATE VIEW regsql.metrics AS
 SELECT current_rows.model,
    current_rows.version,
    current_rows.dataset,
        CASE current_rows.split_code
            WHEN 0 THEN 'train'::text
            WHEN 1 THEN 'test'::text
            WHEN 3 THEN 'apply'::text
            ELSE 'unlabelled'::text
        END AS split,
    count(*) AS n,
    sqrt(avg(((current_rows.predicted_value - current_rows.actual_value) * (current_rows.predicted_value - current_rows.actual_value)))) AS rmse,
    avg(abs((current_rows.predicted_value - current_rows.actual_value))) AS mae,
        CASE
            WHEN (min(current_rows.actual_value) < max(current_rows.actual_value)) THEN ((1)::double precision - (avg(((current_rows.predicted_value - current_rows.actual_value) * (current_rows.predicted_value - current_rows.actual_value))) / NULLIF(var_pop(current_rows.actual_value), (0)::double precision)))
            ELSE NULL::double precision
        END AS r2,
    avg((current_rows.predicted_value - current_rows.actual_value)) AS bias,
    (((100)::double precision * sum((abs((current_rows.predicted_value - current_rows.actual_value)) / NULLIF(abs(current_rows.actual_value), (0)::double precision)))) / (NULLIF(count(NULLIF(current_rows.actual_value, (0)::double precision)), 0))::double precision) AS mape_pct,
    count(NULLIF(current_rows.actual_value, (0)::double precision)) AS n_mape,
    max(abs((current_rows.predicted_value - current_rows.actual_value))) AS max_abs_error
   FROM regsql.current_rows
  WHERE (current_rows.actual_value IS NOT NULL)
  GROUP BY current_rows.model, current_rows.version, current_rows.dataset, current_rows.split_code;
COMMENT ON VIEW regsql.metrics IS 'RMSE, MAE and other errors per dataset and split, computed from the prediction rows.';
CREATE VIEW public.my_errors AS
 SELECT metrics.model,
    metrics.split,
    metrics.rmse
   FROM regsql.metrics;
CREATE TABLE public.staff (
    id bigint,
    x double precision,
    z double precision,
    team text,
    y double precision
);
CREATE VIEW public.salary_live WITH (security_invoker='true') AS
 SELECT regsql_0f921225f995971.id,
    regsql_0f921225f995971.x,
    regsql_0f921225f995971.z,
    regsql_0f921225f995971.team,
    regsql_0f921225f995971.y,
    regsql_0f921225f995971.predicted_value,
    regsql_0f921225f995971.lower_bound,
    regsql_0f921225f995971.upper_bound,
    regsql_0f921225f995971.confidence_pct
   FROM ( SELECT staff.id,
            staff.x,
            staff.z,
            staff.team,
            staff.y,
            _r3_._r1_ AS predicted_value,
            _r8_._r6_ AS lower_bound,
            _r8_._r7_ AS upper_bound,
                CASE
                    WHEN (NOT ((_r3_._r1_ IS NOT NULL) AND (_r3_._r2_ IS NOT NULL))) THEN NULL::double precision
                    WHEN (_r3_._r1_ < '0'::double precision) THEN (0)::double precision
                    WHEN (_r3_._r1_ <> (0)::double precision) THEN ((100)::double precision * ((1)::double precision - ((LEAST((_r8_._r7_ - _r8_._r6_), ((2)::double precision * abs(_r3_._r1_))) / (2)::double precision) / abs(_r3_._r1_))))
                    ELSE NULL::double precision
                END AS confidence_pct
           FROM (((public.staff
             CROSS JOIN LATERAL ( SELECT ((((('-0.2598001872396209'::double precision + ((
                        CASE
                            WHEN (abs(staff.x) < '1e+60'::double precision) THEN staff.x
                            ELSE '5.1860526315789475'::double precision
                        END - '5'::double precision) * '0.5008210376514535'::double precision)) + ((
                        CASE
                            WHEN (abs(staff.z) < '1e+60'::double precision) THEN staff.z
                            ELSE '3.0639999999999996'::double precision
                        END - '3'::double precision) * '-0.22669207592510351'::double precision)) + ('{0.2939419080936755,0,0.06336429485343424,0.7809957493323125}'::double precision[])[(
                        CASE COALESCE((staff.team COLLATE "C"), '(missing)'::text)
                            WHEN 'O''Neil'::text THEN 1
                            WHEN 'api'::text THEN 2
                            WHEN 'web'::text THEN 3
                            ELSE 0
                        END + 1)]) * '4'::double precision) + '28'::double precision) AS _r1_,
                    ((((((
                        CASE
                            WHEN (abs(staff.x) < '1e+60'::double precision) THEN '0'::double precision
                            ELSE '73.72957692151529'::double precision
                        END +
                        CASE
                            WHEN (abs(staff.z) < '1e+60'::double precision) THEN '0'::double precision
                            ELSE '8.831345560899267'::double precision
                        END) +
                        CASE
                            WHEN ((staff.team COLLATE "C") IS NOT NULL) THEN '0'::double precision
                            ELSE '7.129864309439966'::double precision
                        END) + (power(((
                        CASE
                            WHEN (abs(staff.x) < '1e+60'::double precision) THEN '0'::double precision
                            ELSE '9.088079914622647'::double precision
                        END +
                        CASE
                            WHEN (abs(staff.z) < '1e+60'::double precision) THEN '0'::double precision
                            ELSE '3.1453190525429053'::double precision
                        END) +
                        CASE
                            WHEN ((staff.team COLLATE "C") IS NOT NULL) THEN '0'::double precision
                            ELSE '2.8261284612080386'::double precision
                        END), (2)::double precision) * '0.10731658278103583'::double precision)) +
                        CASE
                            WHEN (((staff.x >= '-2.9600000000000004'::double precision) AND (staff.x <= '12.96'::double precision)) OR (NOT COALESCE((abs(staff.x) < '1e+60'::double precision), false))) THEN '0'::double precision
                            WHEN (GREATEST(('-2.9600000000000004'::double precision - staff.x), (staff.x - '12.96'::double precision)) <= '7960000000.000001'::double precision) THEN power(LEAST(GREATEST(abs((GREATEST(('-2.9600000000000004'::double precision - staff.x), (staff.x - '12.96'::double precision)) * '4.026222786628269'::double precision)), '1e-60'::double precision), '1e+60'::double precision), (2)::double precision)
                            ELSE NULL::double precision
                        END) +
                        CASE
                            WHEN (((staff.z >= '-2.3850000000000002'::double precision) AND (staff.z <= '7.4350000000000005'::double precision)) OR (NOT COALESCE((abs(staff.z) < '1e+60'::double precision), false))) THEN '0'::double precision
                            WHEN (GREATEST(('-2.3850000000000002'::double precision - staff.z), (staff.z - '7.4350000000000005'::double precision)) <= '4910000000'::double precision) THEN power(LEAST(GREATEST(abs((GREATEST(('-2.3850000000000002'::double precision - staff.z), (staff.z - '7.4350000000000005'::double precision)) * '1.9245417007114554'::double precision)), '1e-60'::double precision), '1e+60'::double precision), (2)::double precision)
                            ELSE NULL::double precision
                        END) +
                        CASE
                            WHEN (((staff.team COLLATE "C") IS NOT NULL) AND (
                            CASE COALESCE((staff.team COLLATE "C"), '(missing)'::text)
                                WHEN 'O''Neil'::text THEN 1
                                WHEN 'api'::text THEN 2
                                WHEN 'web'::text THEN 3
                                ELSE 0
                            END = 0)) THEN '64.20552354183425'::double precision
                            ELSE '0'::double precision
                        END) AS _r2_
                 OFFSET '0'::bigint) _r3_)
             CROSS JOIN LATERAL ( SELECT '1'::double precision AS _r4_
                 OFFSET '0'::bigint) _r5_)
             CROSS JOIN LATERAL ( SELECT
                        CASE
                            WHEN ((_r3_._r1_ IS NOT NULL) AND (_r3_._r2_ IS NOT NULL)) THEN GREATEST((_r3_._r1_ -
                            CASE
                                WHEN (_r3_._r2_ = (0)::double precision) THEN ('2.442173323332934'::double precision * _r5_._r4_)
                                ELSE sqrt((power(LEAST(GREATEST(abs(('2.442173323332934'::double precision * _r5_._r4_)), '1e-60'::double precision), '1e+60'::double precision), (2)::double precision) + (_r3_._r2_ * '1'::double precision)))
                            END), '0'::double precision)
                            ELSE NULL::double precision
                        END AS _r6_,
                        CASE
                            WHEN ((_r3_._r1_ IS NOT NULL) AND (_r3_._r2_ IS NOT NULL)) THEN GREATEST((GREATEST(_r3_._r1_, '0'::double precision) +
                            CASE
                                WHEN (_r3_._r2_ = (0)::double precision) THEN ('2.442173323332934'::double precision * _r5_._r4_)
                                ELSE sqrt((power(LEAST(GREATEST(abs(('2.442173323332934'::double precision * _r5_._r4_)), '1e-60'::double precision), '1e+60'::double precision), (2)::double precision) + (_r3_._r2_ * '1'::double precision)))
                            END), '0'::double precision)
                            ELSE NULL::double precision
                        END AS _r7_
                 OFFSET '0'::bigint) _r8_)) regsql_0f921225f995971;
COMMENT ON VIEW public.salary_live IS 'Predictions written by regsql for the model "salary".';
CREATE TABLE public.sales (
    id bigint,
    code text,
    day date,
    x double precision,
    z double precision,
    team text,
    flag boolean,
    price text,
    w bigint,
    y double precision,
    claims bigint,
    won boolean,
    wave double precision
);
CREATE TABLE public.scored (
    id bigint,
    code text,
    day date,
    x double precision,
    z double precision,
    team text,
    flag boolean,
    price text,
    w bigint,
    y double precision,
    claims bigint,
    won boolean,
    wave double precision,
    predicted_value double precision,
    lower_bound double precision,
    upper_bound double precision,
    confidence_pct double precision,
    p80 double precision
);
ALTER TABLE ONLY public.scored REPLICA IDENTITY FULL;
COMMENT ON TABLE public.scored IS 'Predictions written by regsql for the model "logged".';
CREATE VIEW regsql.bounded_rows AS
 SELECT _r3_.model,
    _r3_.version,
    _r3_.dataset,
        CASE _r3_.split_code
            WHEN 0 THEN 'train'::text
            WHEN 1 THEN 'test'::text
            WHEN 3 THEN 'apply'::text
            ELSE 'unlabelled'::text
        END AS split,
    _r3_.segment,
    _r3_.period,
    _r3_.row_id,
    _r3_.row_key,
    _r3_.predicted_value,
    _r3_.actual_value,
    _r3_.level,
    _r3_.training_mean,
    _r3_.rows_readable,
    _r3_._r1_ AS lower_bound,
    _r3_._r2_ AS upper_bound,
        CASE
            WHEN (NOT
            CASE
                WHEN _r3_.has_own_bounds THEN (_r3_.own_upper IS NOT NULL)
                ELSE ((_r3_.predicted_value IS NOT NULL) AND (_r3_.spread IS NOT NULL))
            END) THEN NULL::double precision
            WHEN (_r3_.predicted_value < _r3_.lowest) THEN (0)::double precision
            WHEN (_r3_.predicted_value <> (0)::double precision) THEN ((100)::double precision * ((1)::double precision - ((LEAST((_r3_._r2_ - _r3_._r1_), ((2)::double precision * abs(_r3_.predicted_value))) / (2)::double precision) / abs(_r3_.predicted_value))))
            ELSE NULL::double precision
        END AS confidence_pct
   FROM ( SELECT current_rows.model,
            current_rows.set_id,
            current_rows.version,
            current_rows.dataset,
            current_rows.training_mean,
            current_rows.rows_readable,
            current_rows.is_yes_no,
            current_rows.level,
            current_rows.lowest,
            current_rows.highest,
            current_rows.below,
            current_rows.above,
            current_rows.spread,
            current_rows.log_scale,
            current_rows.knot_1,
            current_rows.knot_2,
            current_rows.knot_3,
            current_rows.knot_4,
            current_rows.knot_5,
            current_rows.slope_1,
            current_rows.slope_2,
            current_rows.slope_3,
            current_rows.slope_4,
            current_rows.slope_5,
            current_rows.split_code,
            current_rows.segment,
            current_rows.period,
            current_rows.row_id,
            current_rows.row_key,
            current_rows.predicted_value,
            current_rows.actual_value,
            current_rows.has_own_bounds,
            current_rows.own_lower,
            current_rows.own_upper,
                CASE
                    WHEN current_rows.has_own_bounds THEN current_rows.own_lower
                    WHEN (NOT ((current_rows.predicted_value IS NOT NULL) AND (current_rows.spread IS NOT NULL))) THEN NULL::double precision
                    WHEN current_rows.log_scale THEN LEAST(GREATEST(exp(LEAST(GREATEST((ln(GREATEST(current_rows.predicted_value, '1e-300'::double precision)) - (current_rows.below * (((((current_rows.spread + (current_rows.slope_1 * (LEAST(GREATEST(ln(GREATEST(current_rows.predicted_value, '1e-300'::double precision)), current_rows.knot_1), current_rows.knot_2) - current_rows.knot_1))) + (current_rows.slope_2 * (LEAST(GREATEST(ln(GREATEST(current_rows.predicted_value, '1e-300'::double precision)), current_rows.knot_2), current_rows.knot_3) - current_rows.knot_2))) + (current_rows.slope_3 * (LEAST(GREATEST(ln(GREATEST(current_rows.predicted_value, '1e-300'::double precision)), current_rows.knot_3), current_rows.knot_4) - current_rows.knot_3))) + (current_rows.slope_4 * (LEAST(GREATEST(ln(GREATEST(current_rows.predicted_value, '1e-300'::double precision)), current_rows.knot_4), current_rows.knot_5) - current_rows.knot_4))) + (current_rows.slope_5 * (GREATEST(ln(GREATEST(current_rows.predicted_value, '1e-300'::double precision)), current_rows.knot_5) - current_rows.knot_5))))), '-150'::double precision), '150'::double precision)), COALESCE(current_rows.lowest, '-1.7976931348623157e+308'::double precision)), COALESCE(current_rows.highest, '1.7976931348623157e+308'::double precision))
                    ELSE LEAST(GREATEST((current_rows.predicted_value - (current_rows.below * (((((current_rows.spread + (current_rows.slope_1 * (LEAST(GREATEST(current_rows.predicted_value, current_rows.knot_1), current_rows.knot_2) - current_rows.knot_1))) + (current_rows.slope_2 * (LEAST(GREATEST(current_rows.predicted_value, current_rows.knot_2), current_rows.knot_3) - current_rows.knot_2))) + (current_rows.slope_3 * (LEAST(GREATEST(current_rows.predicted_value, current_rows.knot_3), current_rows.knot_4) - current_rows.knot_3))) + (current_rows.slope_4 * (LEAST(GREATEST(current_rows.predicted_value, current_rows.knot_4), current_rows.knot_5) - current_rows.knot_4))) + (current_rows.slope_5 * (GREATEST(current_rows.predicted_value, current_rows.knot_5) - current_rows.knot_5))))), COALESCE(current_rows.lowest, '-1.7976931348623157e+308'::double precision)), COALESCE(current_rows.highest, '1.7976931348623157e+308'::double precision))
                END AS _r1_,
                CASE
                    WHEN current_rows.has_own_bounds THEN current_rows.own_upper
                    WHEN (NOT ((current_rows.predicted_value IS NOT NULL) AND (current_rows.spread IS NOT NULL))) THEN NULL::double precision
                    WHEN current_rows.log_scale THEN LEAST(GREATEST(exp(LEAST(GREATEST((ln(GREATEST(current_rows.predicted_value, '1e-300'::double precision)) + (current_rows.above * (((((current_rows.spread + (current_rows.slope_1 * (LEAST(GREATEST(ln(GREATEST(current_rows.predicted_value, '1e-300'::double precision)), current_rows.knot_1), current_rows.knot_2) - current_rows.knot_1))) + (current_rows.slope_2 * (LEAST(GREATEST(ln(GREATEST(current_rows.predicted_value, '1e-300'::double precision)), current_rows.knot_2), current_rows.knot_3) - current_rows.knot_2))) + (current_rows.slope_3 * (LEAST(GREATEST(ln(GREATEST(current_rows.predicted_value, '1e-300'::double precision)), current_rows.knot_3), current_rows.knot_4) - current_rows.knot_3))) + (current_rows.slope_4 * (LEAST(GREATEST(ln(GREATEST(current_rows.predicted_value, '1e-300'::double precision)), current_rows.knot_4), current_rows.knot_5) - current_rows.knot_4))) + (current_rows.slope_5 * (GREATEST(ln(GREATEST(current_rows.predicted_value, '1e-300'::double precision)), current_rows.knot_5) - current_rows.knot_5))))), '-150'::double precision), '150'::double precision)), COALESCE(current_rows.lowest, '-1.7976931348623157e+308'::double precision)), COALESCE(current_rows.highest, '1.7976931348623157e+308'::double precision))
                    ELSE LEAST(GREATEST((LEAST(GREATEST(current_rows.predicted_value, COALESCE(current_rows.lowest, '-1.7976931348623157e+308'::double precision)), COALESCE(current_rows.highest, '1.7976931348623157e+308'::double precision)) + (current_rows.above * (((((current_rows.spread + (current_rows.slope_1 * (LEAST(GREATEST(current_rows.predicted_value, current_rows.knot_1), current_rows.knot_2) - current_rows.knot_1))) + (current_rows.slope_2 * (LEAST(GREATEST(current_rows.predicted_value, current_rows.knot_2), current_rows.knot_3) - current_rows.knot_2))) + (current_rows.slope_3 * (LEAST(GREATEST(current_rows.predicted_value, current_rows.knot_3), current_rows.knot_4) - current_rows.knot_3))) + (current_rows.slope_4 * (LEAST(GREATEST(current_rows.predicted_value, current_rows.knot_4), current_rows.knot_5) - current_rows.knot_4))) + (current_rows.slope_5 * (GREATEST(current_rows.predicted_value, current_rows.knot_5) - current_rows.knot_5))))), COALESCE(current_rows.lowest, '-1.7976931348623157e+308'::double precision)), COALESCE(current_rows.highest, '1.7976931348623157e+308'::double precision))
                END AS _r2_
           FROM regsql.current_rows) _r3_;
COMMENT ON VIEW regsql.bounded_rows IS 'Internal to regsql: the current predictions with their bounds, whoever is reading.';
CREATE TABLE regsql.bucket_rows (
    model character varying,
    recipe bigint,
    bucket bigint,
    checksum bigint
);
ALTER TABLE ONLY regsql.bucket_rows REPLICA IDENTITY FULL;
CREATE TABLE regsql.candidate_rows (
    model character varying NOT NULL,
    version integer NOT NULL,
    run_id bigint,
    "position" integer NOT NULL,
    algorithm character varying,
    settings character varying,
    degree integer,
    train_rmse double precision,
    cv_rmse double precision,
    chosen boolean,
    reason character varying
);
CREATE VIEW regsql.candidates AS
 SELECT c.model,
    c.version,
    c.algorithm,
    c.settings,
    c.train_rmse,
    c.cv_rmse,
    c.chosen,
    c.reason,
    c.degree,
    c."position"
   FROM (regsql.candidate_rows c
     JOIN regsql.model_state m ON ((((m.model)::text = (c.model)::text) AND (m.version = c.version))));
COMMENT ON VIEW regsql.candidates IS 'One row per setting that the search tried or skipped.';
CREATE TABLE regsql.check_rows (
    model character varying NOT NULL,
    version integer,
    run_id bigint NOT NULL,
    checked_at timestamp without time zone,
    latest_time timestamp without time zone,
    status character varying,
    action character varying,
    source_rows bigint,
    most_rows bigint,
    n_new bigint,
    n_changed bigint,
    n_deleted bigint,
    n_judged bigint,
    rmse double precision,
    bias double precision,
    coverage double precision,
    expected_rmse double precision,
    sum_error double precision,
    sum_squared_error double precision,
    n_arrived bigint,
    n_bounded bigint,
    n_covered bigint,
    predicts_badly boolean
);
CREATE TABLE regsql.coefficient_rows (
    model character varying,
    version integer,
    run_id bigint,
    segment character varying,
    "position" integer,
    term character varying,
    weight double precision,
    estimate double precision,
    std_error double precision,
    t_value double precision,
    p_value double precision,
    lower_bound double precision,
    upper_bound double precision,
    scale character varying,
    vif double precision
);
ALTER TABLE ONLY regsql.coefficient_rows REPLICA IDENTITY FULL;
CREATE VIEW regsql.coefficients AS
 SELECT c.model,
    c.version,
    c.segment,
    c.term,
    c.estimate,
    c.std_error,
    c.t_value,
    c.p_value,
    c.lower_bound,
    c.upper_bound,
    c.scale,
    c."position",
    c.vif
   FROM (regsql.coefficient_rows c
     JOIN regsql.model_state m ON ((((m.model)::text = (c.model)::text) AND (m.version = c.version))));
COMMENT ON VIEW regsql.coefficients IS 'One row per term of a linear model, in the term''s own units; with --by, per group too.';
CREATE TABLE regsql.metric_history (
    model character varying NOT NULL,
    version integer,
    dataset character varying NOT NULL,
    split character varying NOT NULL,
    n bigint,
    rmse double precision,
    mae double precision,
    r2 double precision,
    bias double precision,
    mape_pct double precision,
    n_mape bigint,
    max_abs_error double precision,
    run_id bigint NOT NULL,
    recorded_at timestamp without time zone
);
CREATE VIEW regsql.current_metrics AS
 SELECT h.model,
    h.version,
    h.dataset,
    h.split,
    h.n,
    h.rmse,
    h.mae,
    h.r2,
    h.bias,
    h.mape_pct,
    h.n_mape,
    h.max_abs_error,
    h.run_id,
    h.recorded_at
   FROM (regsql.metric_history h
     JOIN regsql.model_state m ON ((((m.model)::text = (h.model)::text) AND (m.metrics_run_id = h.run_id))));
COMMENT ON VIEW regsql.current_metrics IS 'The metrics as recorded by each model''s current run. It scans no predictions.';
CREATE TABLE regsql.document_parts (
    model character varying NOT NULL,
    version integer NOT NULL,
    run_id bigint,
    "position" integer NOT NULL,
    part character varying
);
CREATE TABLE regsql.drift_rows (
    model character varying NOT NULL,
    version integer,
    run_id bigint NOT NULL,
    checked_at timestamp without time zone,
    dataset character varying NOT NULL,
    feature character varying NOT NULL,
    n bigint,
    psi double precision,
    missing_pct double precision,
    unseen_pct double precision,
    outside_pct double precision,
    flagged boolean
);
CREATE VIEW regsql.drift AS
 SELECT d.model,
    d.checked_at,
    d.dataset,
    d.feature,
    d.n,
    d.psi,
    d.missing_pct,
    d.unseen_pct,
    d.outside_pct,
    d.flagged,
    d.version,
    d.run_id
   FROM (regsql.drift_rows d
     JOIN regsql.model_state m ON ((((m.model)::text = (d.model)::text) AND (d.run_id <= m.run_id))));
COMMENT ON VIEW regsql.drift IS 'One row per refresh, dataset and input: how the new rows are spread, against the training rows.';
CREATE TABLE regsql.effect_rows (
    model character varying NOT NULL,
    version integer NOT NULL,
    run_id bigint,
    feature character varying,
    level character varying,
    value double precision,
    mean_prediction double precision,
    "position" integer NOT NULL
);
CREATE VIEW regsql.effects AS
 SELECT e.model,
    e.version,
    e.feature,
    e.value,
    e.level,
    e.mean_prediction,
    e."position"
   FROM (regsql.effect_rows e
     JOIN regsql.model_state m ON ((((m.model)::text = (e.model)::text) AND (m.version = e.version))));
COMMENT ON VIEW regsql.effects IS 'What-if curves: the mean prediction if every row had this value of one input.';
CREATE TABLE regsql.explained_tables (
    model character varying NOT NULL,
    dataset character varying NOT NULL,
    definition character varying,
    version integer,
    set_id bigint
);
CREATE TABLE regsql.explanation_rows (
    model character varying,
    row_key character varying,
    feature character varying,
    value character varying,
    set_id bigint,
    row_id bigint,
    "position" integer,
    contribution double precision,
    baseline double precision
);
ALTER TABLE ONLY regsql.explanation_rows REPLICA IDENTITY FULL;
CREATE VIEW regsql.explanations WITH (security_barrier='true') AS
 SELECT t.model,
    t.version,
    t.dataset,
    e.row_id,
    e.row_key,
    e."position",
    e.feature,
    e.value,
    e.contribution,
    e.baseline
   FROM ((regsql.explanation_rows e
     JOIN regsql.explained_tables t ON ((((t.model)::text = (e.model)::text) AND (t.set_id = e.set_id))))
     JOIN regsql.model_state m ON ((((m.model)::text = (t.model)::text) AND (m.version = t.version))))
  WHERE ((t.model)::text IN ( SELECT readable_models.model
           FROM regsql.readable_models
          WHERE readable_models.rows_readable));
COMMENT ON VIEW regsql.explanations IS 'The largest contributions to each explained row. With the baseline, a row''s contributions add up to its prediction.';
CREATE TABLE regsql.feature_rows (
    model character varying NOT NULL,
    version integer NOT NULL,
    run_id bigint,
    feature character varying NOT NULL,
    kind character varying,
    n_missing bigint,
    treatment character varying,
    importance double precision,
    used boolean
);
CREATE VIEW regsql.features AS
 SELECT f.model,
    f.version,
    f.feature,
    f.kind,
    f.n_missing,
    f.treatment,
    f.importance,
    f.used
   FROM (regsql.feature_rows f
     JOIN regsql.model_state m ON ((((m.model)::text = (f.model)::text) AND (m.version = f.version))));
COMMENT ON VIEW regsql.features IS 'One row per input: what was done to it and how much it matters, or why it was left out.';
CREATE TABLE regsql.statistic_rows (
    model character varying,
    version integer,
    run_id bigint,
    segment character varying,
    errors character varying,
    absorbed character varying,
    n bigint,
    df bigint,
    n_clusters bigint,
    r2 double precision,
    adjusted_r2 double precision,
    within_r2 double precision,
    f_value double precision,
    f_p_value double precision,
    aic double precision,
    bic double precision
);
ALTER TABLE ONLY regsql.statistic_rows REPLICA IDENTITY FULL;
CREATE VIEW regsql.fit_statistics AS
 SELECT s.model,
    s.version,
    s.segment,
    s.n,
    s.df,
    s.r2,
    s.adjusted_r2,
    s.within_r2,
    s.f_value,
    s.f_p_value,
    s.aic,
    s.bic,
    s.errors,
    s.n_clusters,
    s.absorbed
   FROM (regsql.statistic_rows s
     JOIN regsql.model_state m ON ((((m.model)::text = (s.model)::text) AND (m.version = s.version))));
COMMENT ON VIEW regsql.fit_statistics IS 'One row per linear model, and with --by per group: how well it fits its training rows, and its kind of errors.';
CREATE TABLE regsql.function_rows (
    function_schema character varying NOT NULL,
    function_name character varying NOT NULL,
    model character varying,
    arguments character varying,
    version integer,
    protected boolean
);
CREATE TABLE regsql.run_log (
    model character varying NOT NULL,
    version integer,
    run_id bigint NOT NULL,
    command character varying,
    started_at timestamp without time zone,
    finished_at timestamp without time zone,
    duration_seconds double precision,
    rows_read bigint,
    rows_skipped bigint,
    rows_written bigint,
    outcome character varying,
    message character varying
);
CREATE VIEW regsql.health AS
 SELECT c.model,
    c.checked_at,
    c.status,
    c.action,
    c.source_rows,
    c.latest_time,
    c.n_new,
    c.n_changed,
    c.n_deleted,
    c.n_judged,
    c.rmse,
    c.bias,
    c.coverage,
    c.expected_rmse,
    c.version,
    c.run_id
   FROM (regsql.check_rows c
     JOIN regsql.model_state m ON ((((m.model)::text = (c.model)::text) AND (c.run_id <= m.run_id))))
UNION ALL
 SELECT r.model,
    COALESCE(r.finished_at, r.started_at) AS checked_at,
    'failed'::character varying AS status,
    'none'::character varying AS action,
    NULL::bigint AS source_rows,
    NULL::timestamp without time zone AS latest_time,
    NULL::bigint AS n_new,
    NULL::bigint AS n_changed,
    NULL::bigint AS n_deleted,
    NULL::bigint AS n_judged,
    NULL::double precision AS rmse,
    NULL::double precision AS bias,
    NULL::double precision AS coverage,
    NULL::double precision AS expected_rmse,
    NULL::integer AS version,
    r.run_id
   FROM regsql.run_log r
  WHERE (((r.command)::text = 'refresh'::text) AND ((r.outcome)::text = 'failed'::text));
COMMENT ON VIEW regsql.health IS 'One row per refresh: what had changed, what was done, and how well the latest unseen rows were predicted.';
CREATE TABLE regsql.labelled_rows_03a311656c69e0c (
    set_id bigint,
    split_code smallint,
    row_id bigint,
    predicted_value double precision,
    actual_value double precision,
    row_key character varying,
    segment character varying,
    period date,
    model character varying,
    row_hash bigint,
    has_own_bounds boolean,
    own_lower double precision,
    own_upper double precision
);
ALTER TABLE ONLY regsql.labelled_rows_03a311656c69e0c REPLICA IDENTITY FULL;
CREATE TABLE regsql.labelled_rows_053d4d953dfbf77 (
    set_id bigint,
    split_code smallint,
    row_id bigint,
    predicted_value double precision,
    actual_value double precision,
    row_key character varying,
    segment character varying,
    period date,
    model character varying,
    row_hash bigint,
    has_own_bounds boolean,
    own_lower double precision,
    own_upper double precision
);
ALTER TABLE ONLY regsql.labelled_rows_053d4d953dfbf77 REPLICA IDENTITY FULL;
CREATE TABLE regsql.labelled_rows_2f6378a857d08ce (
    set_id bigint,
    split_code smallint,
    row_id bigint,
    predicted_value double precision,
    actual_value double precision,
    row_key character varying,
    segment character varying,
    period date,
    model character varying,
    row_hash bigint,
    has_own_bounds boolean,
    own_lower double precision,
    own_upper double precision
);
ALTER TABLE ONLY regsql.labelled_rows_2f6378a857d08ce REPLICA IDENTITY FULL;
CREATE TABLE regsql.labelled_rows_5f54227b74fbba7 (
    set_id bigint,
    split_code smallint,
    row_id bigint,
    predicted_value double precision,
    actual_value double precision,
    row_key character varying,
    segment character varying,
    period date,
    model character varying,
    row_hash bigint,
    has_own_bounds boolean,
    own_lower double precision,
    own_upper double precision
);
ALTER TABLE ONLY regsql.labelled_rows_5f54227b74fbba7 REPLICA IDENTITY FULL;
CREATE TABLE regsql.labelled_rows_630ba09448af522 (
    set_id bigint,
    split_code smallint,
    row_id bigint,
    predicted_value double precision,
    actual_value double precision,
    row_key character varying,
    segment character varying,
    period date,
    model character varying,
    row_hash bigint,
    has_own_bounds boolean,
    own_lower double precision,
    own_upper double precision
);
ALTER TABLE ONLY regsql.labelled_rows_630ba09448af522 REPLICA IDENTITY FULL;
CREATE TABLE regsql.labelled_rows_6384e43c02b1fbd (
    set_id bigint,
    split_code smallint,
    row_id bigint,
    predicted_value double precision,
    actual_value double precision,
    row_key character varying,
    segment character varying,
    period date,
    model character varying,
    row_hash bigint,
    has_own_bounds boolean,
    own_lower double precision,
    own_upper double precision
);
ALTER TABLE ONLY regsql.labelled_rows_6384e43c02b1fbd REPLICA IDENTITY FULL;
CREATE TABLE regsql.labelled_rows_6923dd1bc046008 (
    set_id bigint,
    split_code smallint,
    row_id bigint,
    predicted_value double precision,
    actual_value double precision,
    row_key character varying,
    segment character varying,
    period date,
    model character varying,
    row_hash bigint,
    has_own_bounds boolean,
    own_lower double precision,
    own_upper double precision
);
ALTER TABLE ONLY regsql.labelled_rows_6923dd1bc046008 REPLICA IDENTITY FULL;
CREATE TABLE regsql.labelled_rows_727c1e414b34819 (
    set_id bigint,
    split_code smallint,
    row_id bigint,
    predicted_value double precision,
    actual_value double precision,
    row_key character varying,
    segment character varying,
    period date,
    model character varying,
    row_hash bigint,
    has_own_bounds boolean,
    own_lower double precision,
    own_upper double precision
);
ALTER TABLE ONLY regsql.labelled_rows_727c1e414b34819 REPLICA IDENTITY FULL;
CREATE TABLE regsql.labelled_rows_7baa99652be2c7c (
    set_id bigint,
    split_code smallint,
    row_id bigint,
    predicted_value double precision,
    actual_value double precision,
    row_key character varying,
    segment character varying,
    period date,
    model character varying,
    row_hash bigint,
    has_own_bounds boolean,
    own_lower double precision,
    own_upper double precision
);
ALTER TABLE ONLY regsql.labelled_rows_7baa99652be2c7c REPLICA IDENTITY FULL;
CREATE TABLE regsql.labelled_rows_8f88f4f1059c432 (
    set_id bigint,
    split_code smallint,
    row_id bigint,
    predicted_value double precision,
    actual_value double precision,
    row_key character varying,
    segment character varying,
    period date,
    model character varying,
    row_hash bigint,
    has_own_bounds boolean,
    own_lower double precision,
    own_upper double precision
);
ALTER TABLE ONLY regsql.labelled_rows_8f88f4f1059c432 REPLICA IDENTITY FULL;
CREATE TABLE regsql.labelled_rows_bed81787019ce48 (
    set_id bigint,
    split_code smallint,
    row_id bigint,
    predicted_value double precision,
    actual_value double precision,
    row_key character varying,
    segment character varying,
    period date,
    model character varying,
    row_hash bigint,
    has_own_bounds boolean,
    own_lower double precision,
    own_upper double precision
);
ALTER TABLE ONLY regsql.labelled_rows_bed81787019ce48 REPLICA IDENTITY FULL;
CREATE TABLE regsql.labelled_rows_c578821bd43b37c (
    set_id bigint,
    split_code smallint,
    row_id bigint,
    predicted_value double precision,
    actual_value double precision,
    row_key character varying,
    segment character varying,
    period date,
    model character varying,
    row_hash bigint,
    has_own_bounds boolean,
    own_lower double precision,
    own_upper double precision
);
ALTER TABLE ONLY regsql.labelled_rows_c578821bd43b37c REPLICA IDENTITY FULL;
CREATE TABLE regsql.labelled_rows_c8c3727df724362 (
    set_id bigint,
    split_code smallint,
    row_id bigint,
    predicted_value double precision,
    actual_value double precision,
    row_key character varying,
    segment character varying,
    period date,
    model character varying,
    row_hash bigint,
    has_own_bounds boolean,
    own_lower double precision,
    own_upper double precision
);
ALTER TABLE ONLY regsql.labelled_rows_c8c3727df724362 REPLICA IDENTITY FULL;
CREATE TABLE regsql.level_rows (
    model character varying,
    version integer,
    run_id bigint,
    feature character varying,
    level character varying,
    level_id bigint,
    effect double precision
);
ALTER TABLE ONLY regsql.level_rows REPLICA IDENTITY FULL;
CREATE TABLE regsql.version_rows (
    model character varying NOT NULL,
    version integer NOT NULL,
    run_id bigint,
    algorithm character varying,
    settings character varying,
    source character varying,
    target character varying,
    options character varying,
    n_train bigint,
    cv_rmse double precision,
    created_at timestamp without time zone,
    outcome character varying,
    reason character varying,
    notes character varying,
    training_checksum character varying,
    test_checksum character varying,
    distributions character varying,
    family character varying,
    request character varying
);
CREATE VIEW regsql.models AS
 SELECT m.model,
    m.version,
    v.algorithm,
    v.source,
    v.target,
    v.cv_rmse,
    t.rmse AS test_rmse,
    t.mae AS test_mae,
    m.refreshed_at,
    m.status,
    r.outcome AS last_outcome,
    m.pinned,
    v.settings,
    v.family,
    m.expected_rmse,
    m.checked_at,
    (date_part('epoch'::text, (CURRENT_TIMESTAMP AT TIME ZONE 'UTC'::text)) - date_part('epoch'::text, m.checked_at)) AS seconds_since_check
   FROM (((( SELECT s.model,
            s.version,
            s.run_id,
            s.metrics_run_id,
            s.fence,
            s.pinned,
            s.status,
            s.refreshed_at,
            s.checked_at,
            s.standard_run_id,
            s.expected_rmse,
            ( SELECT max(run_log.run_id) AS max
                   FROM regsql.run_log
                  WHERE ((run_log.model)::text = (s.model)::text)) AS last_run_id
           FROM regsql.model_state s) m
     JOIN regsql.version_rows v ON ((((v.model)::text = (m.model)::text) AND (v.version = m.version))))
     LEFT JOIN regsql.current_metrics t ON ((((t.model)::text = (m.model)::text) AND (t.version = m.version) AND ((t.split)::text = 'test'::text))))
     LEFT JOIN regsql.run_log r ON ((((r.model)::text = (m.model)::text) AND (r.run_id = m.last_run_id))));
COMMENT ON VIEW regsql.models IS 'One row per model: its current version, its error and its health. It scans no predictions.';
CREATE TABLE regsql.output_rows (
    table_catalog character varying NOT NULL,
    table_schema character varying NOT NULL,
    table_name character varying NOT NULL,
    model character varying,
    source_catalog character varying,
    source_schema character varying,
    source_name character varying,
    condition character varying,
    columns character varying,
    quantiles character varying,
    is_view boolean,
    signature character varying,
    grants character varying,
    protected boolean,
    basis character varying,
    fingerprint character varying,
    names_columns boolean
);
CREATE TABLE regsql.plain_rows_03a311656c69e0c (
    set_id bigint,
    split_code smallint,
    row_id bigint,
    predicted_value double precision,
    actual_value double precision,
    model character varying
);
ALTER TABLE ONLY regsql.plain_rows_03a311656c69e0c REPLICA IDENTITY FULL;
CREATE TABLE regsql.plain_rows_053d4d953dfbf77 (
    set_id bigint,
    split_code smallint,
    row_id bigint,
    predicted_value double precision,
    actual_value double precision,
    model character varying
);
ALTER TABLE ONLY regsql.plain_rows_053d4d953dfbf77 REPLICA IDENTITY FULL;
CREATE TABLE regsql.plain_rows_2f6378a857d08ce (
    set_id bigint,
    split_code smallint,
    row_id bigint,
    predicted_value double precision,
    actual_value double precision,
    model character varying
);
ALTER TABLE ONLY regsql.plain_rows_2f6378a857d08ce REPLICA IDENTITY FULL;
CREATE TABLE regsql.plain_rows_5f54227b74fbba7 (
    set_id bigint,
    split_code smallint,
    row_id bigint,
    predicted_value double precision,
    actual_value double precision,
    model character varying
);
ALTER TABLE ONLY regsql.plain_rows_5f54227b74fbba7 REPLICA IDENTITY FULL;
CREATE TABLE regsql.plain_rows_630ba09448af522 (
    set_id bigint,
    split_code smallint,
    row_id bigint,
    predicted_value double precision,
    actual_value double precision,
    model character varying
);
ALTER TABLE ONLY regsql.plain_rows_630ba09448af522 REPLICA IDENTITY FULL;
CREATE TABLE regsql.plain_rows_6384e43c02b1fbd (
    set_id bigint,
    split_code smallint,
    row_id bigint,
    predicted_value double precision,
    actual_value double precision,
    model character varying
);
ALTER TABLE ONLY regsql.plain_rows_6384e43c02b1fbd REPLICA IDENTITY FULL;
CREATE TABLE regsql.plain_rows_6923dd1bc046008 (
    set_id bigint,
    split_code smallint,
    row_id bigint,
    predicted_value double precision,
    actual_value double precision,
    model character varying
);
ALTER TABLE ONLY regsql.plain_rows_6923dd1bc046008 REPLICA IDENTITY FULL;
CREATE TABLE regsql.plain_rows_727c1e414b34819 (
    set_id bigint,
    split_code smallint,
    row_id bigint,
    predicted_value double precision,
    actual_value double precision,
    model character varying
);
ALTER TABLE ONLY regsql.plain_rows_727c1e414b34819 REPLICA IDENTITY FULL;
CREATE TABLE regsql.plain_rows_7baa99652be2c7c (
    set_id bigint,
    split_code smallint,
    row_id bigint,
    predicted_value double precision,
    actual_value double precision,
    model character varying
);
ALTER TABLE ONLY regsql.plain_rows_7baa99652be2c7c REPLICA IDENTITY FULL;
CREATE TABLE regsql.plain_rows_8f88f4f1059c432 (
    set_id bigint,
    split_code smallint,
    row_id bigint,
    predicted_value double precision,
    actual_value double precision,
    model character varying
);
ALTER TABLE ONLY regsql.plain_rows_8f88f4f1059c432 REPLICA IDENTITY FULL;
CREATE TABLE regsql.plain_rows_bed81787019ce48 (
    set_id bigint,
    split_code smallint,
    row_id bigint,
    predicted_value double precision,
    actual_value double precision,
    model character varying
);
ALTER TABLE ONLY regsql.plain_rows_bed81787019ce48 REPLICA IDENTITY FULL;
CREATE TABLE regsql.plain_rows_c578821bd43b37c (
    set_id bigint,
    split_code smallint,
    row_id bigint,
    predicted_value double precision,
    actual_value double precision,
    model character varying
);
ALTER TABLE ONLY regsql.plain_rows_c578821bd43b37c REPLICA IDENTITY FULL;
CREATE TABLE regsql.plain_rows_c8c3727df724362 (
    set_id bigint,
    split_code smallint,
    row_id bigint,
    predicted_value double precision,
    actual_value double precision,
    model character varying
);
ALTER TABLE ONLY regsql.plain_rows_c8c3727df724362 REPLICA IDENTITY FULL;
CREATE VIEW regsql.predictions WITH (security_barrier='true') AS
 SELECT bounded_rows.model,
    bounded_rows.version,
    bounded_rows.dataset,
    bounded_rows.split,
    bounded_rows.segment,
    bounded_rows.period,
    bounded_rows.row_id,
    bounded_rows.row_key,
    bounded_rows.predicted_value,
    bounded_rows.actual_value,
    bounded_rows.lower_bound,
    bounded_rows.upper_bound,
    bounded_rows.confidence_pct
   FROM regsql.bounded_rows
  WHERE bounded_rows.rows_readable;
COMMENT ON VIEW regsql.predictions IS 'One row per scored row, with its bounds.';
CREATE VIEW regsql.predictive_confidence AS
 SELECT sums.model,
    sums.version,
    sums.dataset,
    sums.split,
        CASE
            WHEN (sums.rmse < sums.baseline_rmse) THEN ((100)::double precision * ((1)::double precision - (sums.rmse / sums.baseline_rmse)))
            WHEN (sums.baseline_rmse > (0)::double precision) THEN (0)::double precision
            ELSE NULL::double precision
        END AS predictive_confidence_pct,
    sums.mean_confidence_pct,
    sums.level,
    sums.coverage,
    sums.within_5_pct,
    sums.within_25_pct,
    sums.n,
    sums.baseline_rmse
   FROM ( SELECT bounded_rows.model,
            bounded_rows.version,
            bounded_rows.dataset,
            bounded_rows.split,
            max(bounded_rows.level) AS level,
            count(*) AS n,
            sqrt(avg(((bounded_rows.predicted_value - bounded_rows.actual_value) * (bounded_rows.predicted_value - bounded_rows.actual_value)))) AS rmse,
            sqrt(avg(((bounded_rows.training_mean - bounded_rows.actual_value) * (bounded_rows.training_mean - bounded_rows.actual_value)))) AS baseline_rmse,
            avg(bounded_rows.confidence_pct) AS mean_confidence_pct,
            avg(((((bounded_rows.actual_value >= bounded_rows.lower_bound) AND (bounded_rows.actual_value <= bounded_rows.upper_bound)))::integer)::double precision) AS coverage,
            avg((
                CASE
                    WHEN (((20)::double precision * abs((bounded_rows.predicted_value - bounded_rows.actual_value))) <= abs(bounded_rows.actual_value)) THEN 100
                    ELSE 0
                END)::double precision) AS within_5_pct,
            avg((
                CASE
                    WHEN (((4)::double precision * abs((bounded_rows.predicted_value - bounded_rows.actual_value))) <= abs(bounded_rows.actual_value)) THEN 100
                    ELSE 0
                END)::double precision) AS within_25_pct
           FROM regsql.bounded_rows
          WHERE (bounded_rows.actual_value IS NOT NULL)
          GROUP BY bounded_rows.model, bounded_rows.version, bounded_rows.dataset, bounded_rows.split) sums;
COMMENT ON VIEW regsql.predictive_confidence IS 'How much better than always predicting the training mean, and whether the bounds hold.';
CREATE VIEW regsql.probability_metrics AS
 SELECT by_probability.model,
    by_probability.version,
    by_probability.dataset,
        CASE by_probability.split_code
            WHEN 0 THEN 'train'::text
            WHEN 1 THEN 'test'::text
            WHEN 3 THEN 'apply'::text
            ELSE 'unlabelled'::text
        END AS split,
    (sum((by_probability.n_yes + by_probability.n_no)))::bigint AS n,
    ((- sum(((by_probability.n_yes * ln(LEAST(GREATEST(by_probability.p, (0.000000000000001)::double precision), (1)::double precision))) + (by_probability.n_no * ln(LEAST(GREATEST(((1)::double precision - by_probability.p), (0.000000000000001)::double precision), (1)::double precision)))))) / sum((by_probability.n_yes + by_probability.n_no))) AS log_loss,
    (sum((((by_probability.n_yes * ((1)::double precision - by_probability.p)) * ((1)::double precision - by_probability.p)) + ((by_probability.n_no * by_probability.p) * by_probability.p))) / sum((by_probability.n_yes + by_probability.n_no))) AS brier,
    (sum((by_probability.n_yes * (by_probability.n_no_up_to_here - (by_probability.n_no / (2)::double precision)))) / NULLIF((sum(by_probability.n_yes) * sum(by_probability.n_no)), (0)::double precision)) AS auc
   FROM ( SELECT current_rows.model,
            current_rows.version,
            current_rows.dataset,
            current_rows.split_code,
            current_rows.predicted_value AS p,
            sum(current_rows.actual_value) AS n_yes,
            sum(((1)::double precision - current_rows.actual_value)) AS n_no,
            sum(sum(((1)::double precision - current_rows.actual_value))) OVER (PARTITION BY current_rows.model, current_rows.version, current_rows.dataset, current_rows.split_code ORDER BY current_rows.predicted_value) AS n_no_up_to_here
           FROM regsql.current_rows
          WHERE (current_rows.is_yes_no AND (current_rows.actual_value IS NOT NULL))
          GROUP BY current_rows.model, current_rows.version, current_rows.dataset, current_rows.split_code, current_rows.predicted_value) by_probability
  GROUP BY by_probability.model, by_probability.version, by_probability.dataset, by_probability.split_code;
COMMENT ON VIEW regsql.probability_metrics IS 'The log loss, Brier score and AUC of a yes/no model, per dataset and split.';
CREATE VIEW regsql.readable_documents WITH (security_barrier='true') AS
 SELECT d.model,
    d.version,
    d."position",
    d.part
   FROM (regsql.document_parts d
     JOIN regsql.readable_models a ON (((a.model)::text = (d.model)::text)))
  WHERE (a.rows_readable OR ((NOT a.protected) AND (EXISTS ( SELECT 1
           FROM regsql.coefficient_rows c
          WHERE (((c.model)::text = (d.model)::text) AND (c.version = d.version) AND (c.segment IS NULL)))) AND (NOT (EXISTS ( SELECT 1
           FROM regsql.statistic_rows s
          WHERE (((s.model)::text = (d.model)::text) AND (s.version = d.version) AND (s.absorbed IS NOT NULL)))))));
COMMENT ON VIEW regsql.readable_documents IS 'Internal to regsql: the stored models that the reader may apply.';
CREATE TABLE regsql.regsql_version (
    version_num character varying NOT NULL
);
CREATE VIEW regsql.residuals AS
 SELECT predictions.model,
    predictions.version,
    predictions.dataset,
    predictions.split,
    predictions.segment,
    predictions.period,
    predictions.row_id,
    predictions.row_key,
    predictions.predicted_value,
    predictions.actual_value,
    predictions.lower_bound,
    predictions.upper_bound,
    predictions.confidence_pct,
    (predictions.predicted_value - predictions.actual_value) AS error,
    (((100)::double precision * (predictions.predicted_value - predictions.actual_value)) / NULLIF(abs(predictions.actual_value), (0)::double precision)) AS error_pct,
    (((100)::double precision * abs((predictions.predicted_value - predictions.actual_value))) / NULLIF(abs(predictions.actual_value), (0)::double precision)) AS abs_error_pct,
    (predictions.actual_value - predictions.predicted_value) AS residual,
    ((predictions.actual_value >= predictions.lower_bound) AND (predictions.actual_value <= predictions.upper_bound)) AS covered
   FROM regsql.predictions
  WHERE (predictions.actual_value IS NOT NULL);
COMMENT ON VIEW regsql.residuals IS 'One row per scored row that has an actual value, with its error.';
CREATE TABLE regsql.row_numbers (
    table_name character varying NOT NULL,
    column_name character varying,
    load_id character varying
);
CREATE VIEW regsql.runs AS
 SELECT run_log.model,
    run_log.run_id,
    run_log.command,
    run_log.version,
    run_log.started_at,
    run_log.finished_at,
    run_log.duration_seconds,
    run_log.rows_read,
    run_log.rows_skipped,
    run_log.rows_written,
    run_log.outcome,
    run_log.message
   FROM regsql.run_log;
COMMENT ON VIEW regsql.runs IS 'Every run of every model, failed and interrupted ones included.';
CREATE VIEW regsql.segment_metrics AS
 SELECT bounded_rows.model,
    bounded_rows.version,
    bounded_rows.dataset,
    bounded_rows.split,
    count(*) AS n,
    sqrt(avg(((bounded_rows.predicted_value - bounded_rows.actual_value) * (bounded_rows.predicted_value - bounded_rows.actual_value)))) AS rmse,
    avg(abs((bounded_rows.predicted_value - bounded_rows.actual_value))) AS mae,
        CASE
            WHEN (min(bounded_rows.actual_value) < max(bounded_rows.actual_value)) THEN ((1)::double precision - (avg(((bounded_rows.predicted_value - bounded_rows.actual_value) * (bounded_rows.predicted_value - bounded_rows.actual_value))) / NULLIF(var_pop(bounded_rows.actual_value), (0)::double precision)))
            ELSE NULL::double precision
        END AS r2,
    avg((bounded_rows.predicted_value - bounded_rows.actual_value)) AS bias,
    (((100)::double precision * sum((abs((bounded_rows.predicted_value - bounded_rows.actual_value)) / NULLIF(abs(bounded_rows.actual_value), (0)::double precision)))) / (NULLIF(count(NULLIF(bounded_rows.actual_value, (0)::double precision)), 0))::double precision) AS mape_pct,
    count(NULLIF(bounded_rows.actual_value, (0)::double precision)) AS n_mape,
    max(abs((bounded_rows.predicted_value - bounded_rows.actual_value))) AS max_abs_error,
    bounded_rows.segment,
    bounded_rows.period,
    sum(((bounded_rows.predicted_value - bounded_rows.actual_value) * (bounded_rows.predicted_value - bounded_rows.actual_value))) AS sum_squared_error,
    sum(abs((bounded_rows.predicted_value - bounded_rows.actual_value))) AS sum_abs_error
   FROM regsql.bounded_rows
  WHERE (bounded_rows.actual_value IS NOT NULL)
  GROUP BY bounded_rows.model, bounded_rows.version, bounded_rows.dataset, bounded_rows.split, bounded_rows.segment, bounded_rows.period;
COMMENT ON VIEW regsql.segment_metrics IS 'The metrics per dataset, split, segment and month, with the sums that roll them up.';
CREATE TABLE regsql.track_rows (
    model character varying,
    version integer,
    run_id bigint,
    dataset character varying,
    split character varying,
    row_id bigint,
    row_key character varying,
    segment character varying,
    period date,
    predicted_at timestamp without time zone,
    load_id character varying,
    predicted_value double precision,
    actual_value double precision,
    lower_bound double precision,
    upper_bound double precision,
    confidence_pct double precision
);
ALTER TABLE ONLY regsql.track_rows REPLICA IDENTITY FULL;
CREATE VIEW regsql.track_record WITH (security_barrier='true') AS
 SELECT track_rows.model,
    track_rows.version,
    track_rows.dataset,
    track_rows.split,
    track_rows.segment,
    track_rows.period,
    track_rows.row_id,
    track_rows.row_key,
    track_rows.predicted_value,
    track_rows.actual_value,
    track_rows.lower_bound,
    track_rows.upper_bound,
    track_rows.confidence_pct,
    track_rows.predicted_at
   FROM regsql.track_rows
  WHERE ((track_rows.model)::text IN ( SELECT readable_models.model
           FROM regsql.readable_models
          WHERE readable_models.rows_readable));
COMMENT ON VIEW regsql.track_record IS 'Past predictions whose actual value came later, from all versions.';
CREATE VIEW regsql.track_record_metrics AS
 SELECT t.model,
    max(t.version) AS version,
    t.dataset,
    min((t.split)::text) AS split,
    count(*) AS n,
    sqrt(avg(((t.predicted_value - t.actual_value) * (t.predicted_value - t.actual_value)))) AS rmse,
    avg(abs((t.predicted_value - t.actual_value))) AS mae,
        CASE
            WHEN (min(t.actual_value) < max(t.actual_value)) THEN ((1)::double precision - (avg(((t.predicted_value - t.actual_value) * (t.predicted_value - t.actual_value))) / NULLIF(var_pop(t.actual_value), (0)::double precision)))
            ELSE NULL::double precision
        END AS r2,
    avg((t.predicted_value - t.actual_value)) AS bias,
    (((100)::double precision * sum((abs((t.predicted_value - t.actual_value)) / NULLIF(abs(t.actual_value), (0)::double precision)))) / (NULLIF(count(NULLIF(t.actual_value, (0)::double precision)), 0))::double precision) AS mape_pct,
    count(NULLIF(t.actual_value, (0)::double precision)) AS n_mape,
    max(abs((t.predicted_value - t.actual_value))) AS max_abs_error,
    t.segment,
    t.period,
    sum(((t.predicted_value - t.actual_value) * (t.predicted_value - t.actual_value))) AS sum_squared_error,
    sum(abs((t.predicted_value - t.actual_value))) AS sum_abs_error
   FROM ( SELECT track_rows.model,
            track_rows.version,
            track_rows.dataset,
            track_rows.split,
            track_rows.segment,
            track_rows.predicted_value,
            track_rows.actual_value,
            COALESCE(track_rows.period, (date_trunc('month'::text, track_rows.predicted_at))::date) AS period
           FROM regsql.track_rows) t
  GROUP BY t.model, t.dataset, t.segment, t.period;
COMMENT ON VIEW regsql.track_record_metrics IS 'The error that users lived with, per dataset, segment and month, over all versions.';
CREATE VIEW regsql.versions AS
 SELECT v.model,
    v.version,
    (v.version = m.version) AS is_current,
    v.outcome,
    v.reason,
    v.algorithm,
    v.settings,
    v.source,
    v.target,
    v.n_train,
    v.cv_rmse,
    v.created_at,
    v.run_id,
    v.options,
    v.notes
   FROM (regsql.version_rows v
     JOIN regsql.model_state m ON ((((m.model)::text = (v.model)::text) AND (v.run_id <= m.run_id))));
COMMENT ON VIEW regsql.versions IS 'Every version of every model, rejected ones included, with all its resolved options.';
CREATE TABLE regsql.warning_rows (
    model character varying NOT NULL,
    version integer,
    run_id bigint NOT NULL,
    of_fit boolean NOT NULL,
    "position" integer NOT NULL,
    code character varying,
    feature character varying,
    message character varying
);
CREATE VIEW regsql.warnings AS
 SELECT found.model,
    found.version,
    found.code,
    found.feature,
    found.message,
    ((row_number() OVER (PARTITION BY found.model ORDER BY found.urgency, found.place) - 1))::integer AS "position"
   FROM ( SELECT m.model,
            m.version,
            w.code,
            w.feature,
            w.message,
                CASE
                    WHEN ((w.code)::text = 'degraded'::text) THEN 0
                    WHEN w.of_fit THEN 2
                    ELSE 3
                END AS urgency,
            w."position" AS place
           FROM (regsql.warning_rows w
             JOIN regsql.model_state m ON (((m.model)::text = (w.model)::text)))
          WHERE
                CASE
                    WHEN w.of_fit THEN (w.version = m.version)
                    ELSE (w.run_id = m.metrics_run_id)
                END
        UNION ALL
         SELECT m.model,
            m.version,
                CASE r.outcome
                    WHEN 'rejected'::text THEN 'rejected'::text
                    ELSE 'failed'::text
                END AS "case",
            NULL::character varying,
                CASE r.outcome
                    WHEN 'rejected'::text THEN 'The last refit was worse than this version, and was rejected.'::text
                    ELSE ((('The last '::text || (r.command)::text) || ' did not finish, so these are earlier results. '::text) || (COALESCE(r.message, ''::character varying))::text)
                END AS "case",
            1,
            (- r.run_id)
           FROM (( SELECT s.model,
                    s.version,
                    ( SELECT max(run_log.run_id) AS max
                           FROM regsql.run_log
                          WHERE (((run_log.model)::text = (s.model)::text) AND ((run_log.outcome)::text <> 'running'::text))) AS run_id
                   FROM regsql.model_state s
                UNION
                 SELECT s.model,
                    s.version,
                    ( SELECT max(run_log.run_id) AS max
                           FROM regsql.run_log
                          WHERE (((run_log.model)::text = (s.model)::text) AND ((run_log.outcome)::text <> 'running'::text) AND ((run_log.command)::text = 'refresh'::text))) AS max
                   FROM regsql.model_state s
                  WHERE ((s.status)::text = 'failed'::text)) m
             JOIN regsql.run_log r ON ((((r.model)::text = (m.model)::text) AND (r.run_id = m.run_id))))
          WHERE ((r.outcome)::text <> 'ok'::text)) found;
COMMENT ON VIEW regsql.warnings IS 'One row per thing to worry about in the current version. It scans no predictions.';
ALTER TABLE ONLY regsql.labelled_rows ATTACH PARTITION regsql.labelled_rows_03a311656c69e0c FOR VALUES IN ('logistic');
ALTER TABLE ONLY regsql.labelled_rows ATTACH PARTITION regsql.labelled_rows_053d4d953dfbf77 FOR VALUES IN ('grouped');
ALTER TABLE ONLY regsql.labelled_rows ATTACH PARTITION regsql.labelled_rows_2f6378a857d08ce FOR VALUES IN ('absorbed');
ALTER TABLE ONLY regsql.labelled_rows ATTACH PARTITION regsql.labelled_rows_5f54227b74fbba7 FOR VALUES IN ('imported');
ALTER TABLE ONLY regsql.labelled_rows ATTACH PARTITION regsql.labelled_rows_630ba09448af522 FOR VALUES IN ('vendor');
ALTER TABLE ONLY regsql.labelled_rows ATTACH PARTITION regsql.labelled_rows_6384e43c02b1fbd FOR VALUES IN ('salary');
ALTER TABLE ONLY regsql.labelled_rows ATTACH PARTITION regsql.labelled_rows_6923dd1bc046008 FOR VALUES IN ('kernel');
ALTER TABLE ONLY regsql.labelled_rows ATTACH PARTITION regsql.labelled_rows_727c1e414b34819 FOR VALUES IN ('blend');
ALTER TABLE ONLY regsql.labelled_rows ATTACH PARTITION regsql.labelled_rows_7baa99652be2c7c FOR VALUES IN ('logged');
ALTER TABLE ONLY regsql.labelled_rows ATTACH PARTITION regsql.labelled_rows_8f88f4f1059c432 FOR VALUES IN ('boosted');
ALTER TABLE ONLY regsql.labelled_rows ATTACH PARTITION regsql.labelled_rows_bed81787019ce48 FOR VALUES IN ('splines');
ALTER TABLE ONLY regsql.labelled_rows ATTACH PARTITION regsql.labelled_rows_c578821bd43b37c FOR VALUES IN ('collided');
ALTER TABLE ONLY regsql.labelled_rows ATTACH PARTITION regsql.labelled_rows_c8c3727df724362 FOR VALUES IN ('poisson');
ALTER TABLE ONLY regsql.plain_rows ATTACH PARTITION regsql.plain_rows_03a311656c69e0c FOR VALUES IN ('logistic');
ALTER TABLE ONLY regsql.plain_rows ATTACH PARTITION regsql.plain_rows_053d4d953dfbf77 FOR VALUES IN ('grouped');
ALTER TABLE ONLY regsql.plain_rows ATTACH PARTITION regsql.plain_rows_2f6378a857d08ce FOR VALUES IN ('absorbed');
ALTER TABLE ONLY regsql.plain_rows ATTACH PARTITION regsql.plain_rows_5f54227b74fbba7 FOR VALUES IN ('imported');
ALTER TABLE ONLY regsql.plain_rows ATTACH PARTITION regsql.plain_rows_630ba09448af522 FOR VALUES IN ('vendor');
ALTER TABLE ONLY regsql.plain_rows ATTACH PARTITION regsql.plain_rows_6384e43c02b1fbd FOR VALUES IN ('salary');
ALTER TABLE ONLY regsql.plain_rows ATTACH PARTITION regsql.plain_rows_6923dd1bc046008 FOR VALUES IN ('kernel');
ALTER TABLE ONLY regsql.plain_rows ATTACH PARTITION regsql.plain_rows_727c1e414b34819 FOR VALUES IN ('blend');
ALTER TABLE ONLY regsql.plain_rows ATTACH PARTITION regsql.plain_rows_7baa99652be2c7c FOR VALUES IN ('logged');
ALTER TABLE ONLY regsql.plain_rows ATTACH PARTITION regsql.plain_rows_8f88f4f1059c432 FOR VALUES IN ('boosted');
ALTER TABLE ONLY regsql.plain_rows ATTACH PARTITION regsql.plain_rows_bed81787019ce48 FOR VALUES IN ('splines');
ALTER TABLE ONLY regsql.plain_rows ATTACH PARTITION regsql.plain_rows_c578821bd43b37c FOR VALUES IN ('collided');
ALTER TABLE ONLY regsql.plain_rows ATTACH PARTITION regsql.plain_rows_c8c3727df724362 FOR VALUES IN ('poisson');
INSERT INTO public.expected VALUES
	('logged', 1, 104, 34.47207025442155, 28.753083100825492, 40.650842085984635, 82.74290041568786),
	('logged', 1, 105, 27.072739212651904, 23.79682319037513, 30.053355921954733, 88.44495807676577),
	('logged', 1, 106, 28.425142611955238, 24.98558005470616, 31.55465434580725, 88.44495807676577),
	('logged', 1, 107, 34.8715189222005, 27.697952343027204, 43.34528012540032, 77.5643157138024),
	('logged', 1, 108, 28.598751100509254, 23.85415964007252, 33.72478955464141, 82.74290041568786),
	('logged', 1, 101, 28.926083481039765, 25.425904958543974, 32.110747104511724, 88.44495807676577),
	('logged', 1, 102, 32.62179532780627, 21.37532807557495, 49.44678489287715, 56.97438394297299),
	('logged', 1, 103, 22.06907152058535, 17.529150152472305, 27.431844574979664, 77.56431571380239),
	('grouped', 1, 104, 34.32886286796735, 27.51019273640748, 41.14753299952723, 80.13720944446881),
	('grouped', 1, 105, 25.871055857140558, 19.052385725580685, 32.68972598870043, 73.64363414770378),
	('grouped', 1, 106, 27.34955507432413, 20.530884942764256, 34.168225205884, 75.06844219940797),
	('grouped', 1, 107, 34.11427424688803, 27.295604115328157, 40.9329443784479, 80.01226676489568),
	('grouped', 1, 108, 27.385585826063046, 20.566915694503173, 34.20425595762292, 75.10124422801101),
	('grouped', 1, 101, 27.84339586894106, 21.024725737381186, 34.66206600050093, 75.5106375542144),
	('grouped', 1, 102, 31.08711491039696, 20.222001530206914, 41.952228290587, 65.04946370383104),
	('grouped', 1, 103, 22.062254283340547, 15.243584151780674, 28.88092441490042, 69.09350221428312),
	('absorbed', 1, 104, 35.543650754585194, 31.56761580724861, 39.51968570192178, 88.81365627073727),
	('absorbed', 1, 105, 25.055396280906912, 22.61395543452764, 27.496837127286184, 90.25582824950274),
	('absorbed', 1, 106, 27.702384501169444, 25.26094365479017, 30.143825347548717, 91.18689278796124),
	('absorbed', 1, 107, 34.79446077965214, 30.818425832315558, 38.77049572698873, 88.57279331754503),
	('absorbed', 1, 108, 27.151739502626814, 23.17570455529023, 31.127774449963397, 85.35624228807912),
	('absorbed', 1, 101, 27.166905567662532, 24.72546472128326, 29.608346414041804, 91.01318020818174),
	('absorbed', 1, 102, 32.80085926610585, 23.547083481443654, 42.054635050768056, 71.78800802263001),
	('absorbed', 1, 103, 21.233147346459308, 17.257112399122725, 25.20918229379589, 81.27439666640095),
	('poisson', 1, 104, 2.886650072316679, 0, 6.7791341080595515, 0),
	('poisson', 1, 105, 5.689233317716121, 0, 12.744092438228925, 0),
	('poisson', 1, 106, 2.8446359723849373, 0, 6.835695753901845, 0),
	('poisson', 1, 107, 5.721825678915333, 0, 12.87170395907675, 0),
	('poisson', 1, 108, 2.8313471814189044, 0, 6.928870584063091, 0),
	('poisson', 1, 101, 5.761897281515327, 0, 12.802629006242775, 0),
	('poisson', 1, 102, 2.8749589581885036, 0, 6.772469675451429, 0),
	('poisson', 1, 103, 5.695560510240985, 0, 12.705459555229655, 0),
	('imported', 1, 104, 29.204974302773472, 18.74180487838531, 39.668143727161635, 64.17333117326345),
	('imported', 1, 105, 28.20692937566518, 18.10132620205415, 38.31253254927621, 64.17333117326345),
	('imported', 1, 106, 28.20692937566518, 18.10132620205415, 38.31253254927621, 64.17333117326345),
	('imported', 1, 107, 29.204974302773472, 18.71580053288594, 39.69414807266101, 64.08429036388017),
	('imported', 1, 108, 28.20692937566518, 18.10132620205415, 38.31253254927621, 64.17333117326345),
	('imported', 1, 101, 28.359760818982863, 18.199403230311283, 38.520118407654444, 64.17333117326345),
	('imported', 1, 102, 28.385752645643525, 18.21608305131221, 38.55542223997484, 64.17333117326345),
	('imported', 1, 103, 28.20692937566518, 18.074404148756408, 38.33945460257395, 64.077886352102),
	('logistic', 1, 104, 0.9430627425650808, 0, 1, 46.981258252231825),
	('logistic', 1, 105, 0.39169659503715665, 0, 1, 0),
	('logistic', 1, 106, 0.3212008929852502, 0, 1, 0),
	('logistic', 1, 107, 0.9384765985759691, 0, 1, 46.72216646012348),
	('logistic', 1, 108, 0.4704170886519404, 0, 1, 0),
	('logistic', 1, 101, 0.5346743458707709, 0, 1, 6.485133640421859),
	('logistic', 1, 102, 0.861244453178558, 0, 1, 41.944473702597286),
	('logistic', 1, 103, 0.07831136702154845, 0, 1, 0),
	('splines', 1, 104, 34.68901927028519, 25.491483797219075, 43.88655474335131, 73.48574371214704),
	('splines', 1, 105, 24.83281990820206, 18.087643213513616, 31.577996602890508, 72.83765307515247),
	('splines', 1, 106, 27.657512587438305, 20.172897108368684, 35.14212806650793, 72.938219026721),
	('splines', 1, 107, 33.64554177804824, 24.626795716906322, 42.66428783919016, 73.19482586835286),
	('splines', 1, 108, 27.30859593060767, 19.834724574572014, 34.782467286643325, 72.63179925094983),
	('splines', 1, 101, 28.71950894450621, 21.117367333846225, 36.321650555166194, 73.5296950050596),
	('splines', 1, 102, 27.85758207386675, 15.591700046437571, 40.12346410129593, 55.969322840348646),
	('splines', 1, 103, 22.59857209596265, 16.482350404689516, 28.71479378723578, 72.93536217553397),
	('boosted', 1, 104, 29.204974302773472, 18.74180487838531, 39.668143727161635, 64.17333117326345),
	('boosted', 1, 105, 28.20692937566518, 18.10132620205415, 38.31253254927621, 64.17333117326345),
	('boosted', 1, 106, 28.20692937566518, 18.10132620205415, 38.31253254927621, 64.17333117326345),
	('boosted', 1, 107, 29.204974302773472, 18.71580053288594, 39.69414807266101, 64.08429036388017),
	('boosted', 1, 108, 28.20692937566518, 18.10132620205415, 38.31253254927621, 64.17333117326345),
	('boosted', 1, 101, 28.359760818982863, 18.199403230311283, 38.520118407654444, 64.17333117326345),
	('boosted', 1, 102, 28.385752645643525, 18.21608305131221, 38.55542223997484, 64.17333117326345),
	('boosted', 1, 103, 28.20692937566518, 18.074404148756408, 38.33945460257395, 64.077886352102),
	('kernel', 1, 104, 35.037861969834, 30.108579982158226, 39.96714395750977, 85.93155600670023),
	('kernel', 1, 105, 25.74067046504048, 20.81138847736471, 30.669952452716252, 80.85021913329552),
	('kernel', 1, 106, 25.68997770129535, 20.76069571361958, 30.619259688971123, 80.81243181683561),
	('kernel', 1, 107, 34.81303740305954, 29.883755415383767, 39.74231939073531, 85.84070119879122),
	('kernel', 1, 108, 26.90299430255441, 21.97371231487864, 31.832276290230183, 81.67757115717137),
	('kernel', 1, 101, 28.510582970379662, 23.58130098270389, 33.43986495805544, 82.71069380518482),
	('kernel', 1, 102, 30.75316464997782, 20.61029419123808, 40.896035108717555, 67.01844972970268),
	('kernel', 1, 103, 21.435597742215556, 16.506315754539784, 26.364879729891328, 77.00422424904916),
	('blend', 1, 104, 37.86627275194549, 33.439104251909406, 42.29344125198157, 88.30841226693317),
	('blend', 1, 105, 26.336946586116504, 21.909778086080422, 30.764115086152586, 83.19027421967792),
	('blend', 1, 106, 34.03476365883426, 29.607595158798176, 38.46193215887034, 86.99221612227373),
	('blend', 1, 107, 33.81102531068488, 29.3838568106488, 38.238193810720965, 86.90613946381266),
	('blend', 1, 108, 27.20622922265394, 22.779060722617857, 31.63339772269002, 83.72737190514556),
	('blend', 1, 101, 32.455710560574445, 28.028542060538364, 36.88287906061053, 86.3593542597894),
	('blend', 1, 102, 33.84477156122753, 21.95675767400375, 45.73278544845131, 64.8748880880536),
	('blend', 1, 103, 28.12929663146526, 23.702128131429177, 32.55646513150134, 84.26136082235388),
	('logged', 2, 104, 34.7309082173929, 28.744203193758253, 41.533667498547814, 81.58777734124338),
	('logged', 2, 105, 26.775671905962525, 22.783205854248934, 31.085435130840576, 84.49669292007036),
	('logged', 2, 106, 29.937829309259627, 25.47386039004835, 34.75656761180775, 84.49669292007034),
	('logged', 2, 107, 34.268591068401754, 25.735352570900215, 45.32606403400896, 71.41593679179172),
	('logged', 2, 108, 28.761815903864903, 23.80402710425348, 34.39540627409603, 81.58777734124338),
	('logged', 2, 101, 29.202517166226617, 24.848189147112347, 33.90290096981091, 84.49669292007036),
	('logged', 2, 102, 31.86033161029067, 21.8828606852959, 46.1515109295595, 61.91400243237739),
	('logged', 2, 103, 23.126260075343477, 17.36757882742611, 30.588428422687738, 71.41593679179172),
	('kernel', 2, 104, 35.62813110933879, 31.224456468181614, 40.03180575049596, 87.6398943642517),
	('kernel', 2, 105, 25.466415595855466, 21.06274095469829, 29.87009023701264, 82.7079133905525),
	('kernel', 2, 106, 26.426075414248764, 22.02240077309159, 30.82975005540594, 83.33587348054436),
	('kernel', 2, 107, 34.669306463462625, 30.26563182230545, 39.0729811046198, 87.29805960843741),
	('kernel', 2, 108, 26.829684133357098, 22.426009492199924, 31.233358774514272, 83.58655801063969),
	('kernel', 2, 101, 28.681352423155385, 24.27767778199821, 33.085027064312555, 84.64620992697003),
	('kernel', 2, 102, 29.79940062115629, 20.470068228757192, 39.12873301355539, 68.69288576973702),
	('kernel', 2, 103, 22.527950721297415, 18.12427608014024, 26.93162536245459, 80.4523958009459),
	('collided', 1, 104, 35.15074370533859, 30.761434154788233, 39.54005325588895, 87.51289706031532),
	('collided', 1, 105, 25.326950972539247, 20.93764142198889, 29.716260523089606, 82.6694119031167),
	('collided', 1, 106, 27.060561454797956, 22.671251904247598, 31.449871005348314, 83.7796804109838),
	('collided', 1, 107, 33.282296852237536, 28.892987301687178, 37.671606402787894, 86.81187908984332),
	('collided', 1, 108, 26.829413390496793, 22.440103839946435, 31.21872294104715, 83.63993469903785),
	('collided', 1, 101, 28.408925163221394, 24.019615612671036, 32.79823471377175, 84.54954024014671),
	('collided', 1, 102, 28.46647727272727, 19.248242159765667, 37.684712385688876, 67.61722560664971),
	('collided', 1, 103, 22.74579758784295, 18.356488037292593, 27.13510713839331, 80.7027670337824),
	('salary', 1, 104, 35.60945515823822, 31.874322949005307, 39.344587367471135, 89.51084145310548),
	('salary', 1, 105, 25.413434573036035, 22.9712612497031, 27.85560789636897, 90.39022719926211),
	('salary', 1, 106, 28.01041671102283, 25.568243387689897, 30.452590034355765, 91.28119603314622),
	('salary', 1, 107, 34.72718844748006, 26.350450772046187, 43.10392612291393, 75.87844553525403),
	('salary', 1, 108, 27.336110315175276, 23.600978105942364, 31.071242524408188, 86.3362703538718),
	('salary', 1, 101, 27.62124407993488, 25.179070756601945, 30.063417403267813, 91.15835146213772),
	('salary', 1, 102, 33.05085588497456, 23.640361366843933, 42.461350403105186, 71.52722897439764),
	('salary', 1, 103, 21.72899546034033, 13.352257784906456, 30.1057331357742, 61.4490338924178);
INSERT INTO public.ledger VALUES
	(2, 3.5),
	(3, 7.75),
	(1, -5.25);
INSERT INTO public.ledger_scored VALUES
	(1, 5.25, 28.71712258228961, 24.32781303173925, 33.10643213283997, 84.7153574040272),
	(2, 3.5, 25.34621331123101, 20.956903760680653, 29.73552286178137, 82.68258261440009),
	(3, 7.75, 33.53270725523046, 29.143397704680105, 37.92201680578082, 86.91036331441533);
INSERT INTO public.offers VALUES
	(104, 'k104', '2024-07-27', 8.59, 2.69, NULL, false, '$1,828.50', 1, NULL, 1, true, 42.93),
	(105, 'k105', '2024-07-29', 3.49, 1.65, 'api', true, '$1,835.50', 2, NULL, 10, true, 22.3),
	(106, 'k106', '2024-07-31', 4.39, 3.94, 'web', false, '$1,842.50', 1, NULL, 4, false, 30.95),
	(107, 'k107', '2024-08-02', 7.62, 1.52, 'unseen', false, '$1,849.50', 2, NULL, 4, true, 36.75),
	(108, 'k108', '2024-08-04', 4.27, 2.27, NULL, true, '$1,856.50', 1, NULL, 1, false, 23.88),
	(101, 'k101', '2024-07-21', 5.09, 2.75, 'api', false, '$1,807.50', 2, 31, 9, false, 32.03),
	(102, 'k102', '2024-07-23', NULL, 0.14, 'web', true, '$1,814.50', 1, 32, 3, true, 37.33),
	(103, 'k103', '2024-07-25', 2.15, 3.77, 'unseen', false, '$1,821.50', 2, 33, 7, true, 32.72);
INSERT INTO public.sales VALUES
	(1, 'k1', '2024-01-03', 6.1, 2.02, 'web', false, '$1,107.50', 2, 33.07, 9, true, 31.51),
	(2, 'k2', '2024-01-05', 3.16, 0.99, 'web', false, '$1,114.50', 1, 27.53, 4, false, 29.36),
	(3, 'k3', '2024-01-07', 1.33, 0.45, 'api', true, '$1,121.50', 2, 23.29, 10, true, 24.86),
	(4, 'k4', '2024-01-09', 1.13, 2.9, 'web', false, '$1,128.50', 1, 22.07, 3, false, 27.14),
	(5, 'k5', '2024-01-11', 7.51, 1.49, 'O''Neil', false, '$1,135.50', 2, 33.61, 4, true, 33.93),
	(6, 'k6', '2024-01-13', 8.3, 3.36, 'O''Neil', true, '$1,142.50', 1, 32.39, 2, true, 39.24),
	(7, 'k7', '2024-01-15', 5.85, 1, 'api', false, '$1,149.50', 2, 30.19, 8, false, 32.01),
	(8, 'k8', '2024-01-17', 6.84, 4.71, 'web', false, '$1,156.50', 1, 31.96, 4, true, 37.97),
	(9, 'k9', '2024-01-19', 5.35, 1.83, 'O''Neil', true, '$1,163.50', 2, 27.38, 5, false, 26.39),
	(10, 'k10', '2024-01-21', 8.48, 0.53, 'api', false, '$1,170.50', 1, 36.73, 3, true, 38.47),
	(11, 'k11', '2024-01-23', 7.53, 3.15, 'api', false, '$1,177.50', 2, 31.8, 4, true, 37.83),
	(12, 'k12', '2024-01-25', 1.02, 4.64, 'api', true, '$1,184.50', 1, 16.21, 3, false, 22.5),
	(13, 'k13', '2024-01-27', 7.86, 2.2, 'api', false, '$1,191.50', 2, 31.12, 10, true, 29.22),
	(14, 'k14', '2024-01-29', 1.27, 4.77, 'O''Neil', false, '$1,198.50', 1, 18.28, 2, false, 24.05),
	(15, 'k15', '2024-01-31', 6.84, 2.5, 'api', true, '$1,205.50', 2, 30.88, 12, false, 28.96),
	(16, 'k16', '2024-02-02', 2.41, 2.13, 'api', false, '$1,212.50', 1, 22.16, 2, false, 20.36),
	(17, 'k17', '2024-02-04', NULL, 3.1, 'api', false, '$1,219.50', 2, 32.48, 2, true, 38.31),
	(18, 'k18', '2024-02-06', 5.33, 4.98, 'api', true, '$1,226.50', 1, 27.5, 3, false, 32.48),
	(19, 'k19', '2024-02-08', 3.4, 4.74, 'O''Neil', false, '$1,233.50', 2, 22.01, 14, true, 27.9),
	(20, 'k20', '2024-02-10', 4.38, 2.3, 'api', false, '$1,240.50', 1, 26.55, 3, false, 24.56),
	(21, 'k21', '2024-02-12', 1.23, 3.79, 'O''Neil', true, '$1,247.50', 2, 17.18, 1, false, 25.11),
	(22, 'k22', '2024-02-14', 1.99, 2.49, 'web', false, '$1,254.50', 1, 26.14, 2, true, 24.21),
	(23, 'k23', '2024-02-16', 6.36, 2.65, 'O''Neil', false, '$1,261.50', 2, 30.99, 9, true, 35.33),
	(24, 'k24', '2024-02-18', 6.18, 3.93, 'web', true, '$1,268.50', 1, 32.5, 1, true, 40.5),
	(25, 'k25', '2024-02-20', 5.92, 2.07, 'O''Neil', false, '$1,275.50', 2, 29.82, 4, false, 28.14),
	(26, 'k26', '2024-02-22', 4.07, 3.67, 'O''Neil', false, '$1,282.50', 1, 25.39, 4, false, 33.13),
	(27, 'k27', '2024-02-24', 8.98, 3.56, 'api', true, '$1,289.50', 2, 34.77, 12, true, 42.26),
	(28, 'k28', '2024-02-26', 8.85, 4.66, 'web', false, '$1,296.50', 1, 36.65, 5, true, 42.86),
	(29, 'k29', '2024-02-28', 6.48, 0.57, 'web', false, '$1,303.50', 2, 35.24, 10, true, 37.06),
	(30, 'k30', '2024-03-01', 6.2, 3.65, 'api', true, '$1,310.50', 1, 27.28, 2, false, 34.98),
	(31, 'k31', '2024-03-03', 6.51, 4.64, 'web', false, '$1,317.50', 2, 32.41, 9, false, 38.7),
	(32, 'k32', '2024-03-05', 4.11, 4.84, 'web', false, '$1,324.50', 1, 24.45, 3, false, 29.95),
	(33, 'k33', '2024-03-07', 2.08, 0.07, 'web', true, '$1,331.50', 2, 26.85, 6, true, 27.13),
	(34, 'k34', '2024-03-09', NULL, 4.32, 'O''Neil', false, '$1,338.50', 1, 29.02, 3, false, 36.43),
	(35, 'k35', '2024-03-11', 5.2, 4.91, 'O''Neil', false, '$1,345.50', 2, 24.45, 6, false, 29.68),
	(36, 'k36', '2024-03-13', 3.48, 4.79, 'web', true, '$1,352.50', 1, 25.78, 4, false, 31.47),
	(37, 'k37', '2024-03-15', 4.89, 0.74, 'O''Neil', false, '$1,359.50', 2, 28.84, 5, false, 30.83),
	(38, 'k38', '2024-03-17', 8.12, 4.86, 'O''Neil', false, '$1,366.50', 1, 30.94, 3, true, 36.36),
	(39, 'k39', '2024-03-19', 8.47, 4.45, 'web', true, '$1,373.50', 2, 36.01, 3, true, 43.01),
	(40, 'k40', '2024-03-21', 3.86, 4.11, 'web', false, '$1,380.50', 1, 26.13, 4, true, 34),
	(41, 'k41', '2024-03-23', 5.57, 2.4, 'api', false, '$1,387.50', 2, 30.13, 10, false, 28.14),
	(42, 'k42', '2024-03-25', 3.57, 1.16, 'web', true, '$1,394.50', 1, 29.33, 3, false, 30.79),
	(43, 'k43', '2024-03-27', 5.75, 4.01, 'api', false, '$1,401.50', 2, 27.02, 10, true, 34.99),
	(44, 'k44', '2024-03-29', 3.7, 4.62, 'web', false, '$1,408.50', 1, 23.84, 4, false, 30.21),
	(45, 'k45', '2024-03-31', 4.13, 1.33, 'api', true, '$1,415.50', 2, 25.62, 3, true, 26.55),
	(46, 'k46', '2024-04-02', 8.12, 2.69, 'O''Neil', false, '$1,422.50', 1, 34.64, 4, true, 39.07),
	(47, 'k47', '2024-04-04', 2.82, 2.21, 'O''Neil', false, '$1,429.50', 2, 23.38, 5, false, 21.46),
	(48, 'k48', '2024-04-06', 5.99, 4.66, 'api', true, '$1,436.50', 1, 27.04, 4, true, 33.25),
	(49, 'k49', '2024-04-08', 1.67, 0.2, 'O''Neil', false, '$1,443.50', 2, 24.78, 4, true, 25.56),
	(50, 'k50', '2024-04-10', 7.66, 3.66, 'web', false, '$1,450.50', 1, 33.38, 0, true, 41.1),
	(51, 'k51', '2024-04-12', NULL, 3.07, 'api', true, '$1,457.50', 2, 30.94, 9, false, 36.65),
	(52, 'k52', '2024-04-14', 2.91, 0.14, 'O''Neil', false, '$1,464.50', 1, 25.21, 3, true, 25.76),
	(53, 'k53', '2024-04-16', 8.01, 3.6, 'O''Neil', false, '$1,471.50', 2, 33.01, 5, true, 40.6),
	(54, 'k54', '2024-04-18', 1.47, 0.08, 'api', true, '$1,478.50', 1, 22.2, 3, false, 22.52),
	(55, 'k55', '2024-04-20', 3.69, 3.79, 'web', false, '$1,485.50', 2, 25.98, 5, false, 33.91),
	(56, 'k56', '2024-04-22', 2.2, 2.56, 'O''Neil', false, '$1,492.50', 1, 20.23, 6, false, 24.39),
	(57, 'k57', '2024-04-24', 4.6, 4.65, 'O''Neil', true, '$1,499.50', 2, 25.28, 8, false, 31.53),
	(58, 'k58', '2024-04-26', 7.37, 0.33, 'web', false, '$1,506.50', 1, 38.22, 3, true, 39.45),
	(59, 'k59', '2024-04-28', 2.85, 4.21, 'O''Neil', false, '$1,513.50', 2, 21.01, 6, true, 28.7),
	(60, 'k60', '2024-04-30', 1.42, 0.33, 'O''Neil', true, '$1,520.50', 1, 22.67, 2, false, 23.9),
	(201, 'k201', '2025-02-06', 3.09, 8.46, 'api', true, '$1,1507.50', 2, 21.04, 5, false, 28.01),
	(202, 'k202', '2025-02-08', 3.39, 7.07, 'api', false, '$1,1514.50', 1, 22.89, 4, false, 28.6),
	(203, 'k203', '2025-02-10', 7.51, 8.15, 'O''Neil', false, '$1,1521.50', 2, 29.3, 10, true, 37.1),
	(204, 'k204', '2025-02-12', NULL, 6.49, 'api', true, '$1,1528.50', 1, 20.73, 1, false, 18.8),
	(205, 'k205', '2025-02-14', 5.8, 7.46, 'web', false, '$1,1535.50', 2, 31.54, 5, true, 38.73),
	(206, 'k206', '2025-02-16', 6.83, 5.7, 'O''Neil', false, '$1,1542.50', 1, 32.87, 4, true, 32.36),
	(207, 'k207', '2025-02-18', 2.5, 6.609999999999999, 'api', true, '$1,1549.50', 2, 23.04, 3, false, 27.29),
	(208, 'k208', '2025-02-20', 1.44, 5.08, 'O''Neil', false, '$1,1556.50', 1, 24.26, 2, false, 25.92),
	(209, 'k209', '2025-02-22', 3.2, 4.5, 'api', false, '$1,1563.50', 2, 26.22, 2, false, 27.9),
	(210, 'k210', '2025-02-24', 6.26, 4.19, 'api', true, '$1,1570.50', 1, 31.87, 4, false, 32.61),
	(211, 'k211', '2025-02-26', 5.5, 7.51, 'api', false, '$1,1577.50', 2, 29.36, 10, false, 36.7),
	(212, 'k212', '2025-02-28', 2.2, 6.279999999999999, 'api', false, '$1,1584.50', 1, 21.07, 0, false, 19.09),
	(213, 'k213', '2025-03-02', 4.46, 8.49, 'web', true, '$1,1591.50', 2, 28.4, 5, true, 35.26),
	(214, 'k214', '2025-03-04', 6.35, 8.18, 'api', false, '$1,1598.50', 1, 27.56, 2, false, 35.31),
	(215, 'k215', '2025-03-06', 4.38, 5.93, 'web', false, '$1,1605.50', 2, 30.18, 7, true, 28.86),
	(216, 'k216', '2025-03-08', 6.07, 8.870000000000001, 'O''Neil', true, '$1,1612.50', 1, 25.3, 4, false, 30.68),
	(217, 'k217', '2025-03-10', 8.74, 6.96, 'web', false, '$1,1619.50', 2, 38.42, 7, true, 43.71),
	(218, 'k218', '2025-03-12', 6.46, 7.83, 'api', false, '$1,1626.50', 1, 28.93, 1, true, 36.89),
	(219, 'k219', '2025-03-14', 4.13, 6.04, 'O''Neil', true, '$1,1633.50', 2, 25.25, 7, false, 23.64),
	(220, 'k220', '2025-03-16', 2.5, 4.98, 'api', false, '$1,1640.50', 1, 25.7, 2, true, 27.55),
	(221, 'k221', '2025-03-18', NULL, 4.86, 'web', false, '$1,1647.50', 2, 30.45, 4, true, 32.43),
	(222, 'k222', '2025-03-20', 5.09, 4.91, 'O''Neil', true, '$1,1654.50', 1, 29.32, 0, false, 31.26),
	(223, 'k223', '2025-03-22', 8.13, 7.02, 'web', false, '$1,1661.50', 2, 35.49, 10, true, 41.01),
	(224, 'k224', '2025-03-24', 7.2, 4.5600000000000005, 'web', false, '$1,1668.50', 1, 36.8, 1, true, 38.6),
	(225, 'k225', '2025-03-26', 3.55, 4.1, 'api', true, '$1,1675.50', 2, 26.84, 5, false, 27.24),
	(226, 'k226', '2025-03-28', 8.39, 8.16, 'api', false, '$1,1682.50', 1, 33.34, 5, false, 41.13),
	(227, 'k227', '2025-03-30', 4.77, 4.5, 'api', false, '$1,1689.50', 2, 29.84, 3, true, 31.52),
	(228, 'k228', '2025-04-01', 6.55, 6.25, 'api', true, '$1,1696.50', 1, 30.18, 4, true, 28.22),
	(229, 'k229', '2025-04-03', 1.86, 6.4399999999999995, 'O''Neil', false, '$1,1703.50', 2, 20.73, 4, false, 18.76),
	(230, 'k230', '2025-04-05', 1.84, 7.1, 'web', false, '$1,1710.50', 1, 23.05, 1, false, 28.88),
	(231, 'k231', '2025-04-07', 2.62, 6.52, 'O''Neil', true, '$1,1717.50', 2, 21.37, 4, false, 25.48),
	(232, 'k232', '2025-04-09', 8.08, 8.690000000000001, 'web', false, '$1,1724.50', 1, 33.88, 5, true, 39.97),
	(233, 'k233', '2025-04-11', 6.44, 7.75, 'O''Neil', false, '$1,1731.50', 2, 29.04, 3, false, 36.92),
	(234, 'k234', '2025-04-13', 7.79, 6.87, 'web', true, '$1,1738.50', 1, 36.4, 2, true, 41.37),
	(235, 'k235', '2025-04-15', 6.16, 7.09, 'web', false, '$1,1745.50', 2, 33.55, 8, true, 39.34),
	(236, 'k236', '2025-04-17', 4.25, 6.529999999999999, 'api', false, '$1,1752.50', 1, 25.16, 1, false, 29.28),
	(237, 'k237', '2025-04-19', 5.13, 8.82, 'O''Neil', true, '$1,1759.50', 2, 25.99, 4, false, 31.56),
	(238, 'k238', '2025-04-21', NULL, 5.13, 'api', false, '$1,1766.50', 1, 29.93, 6, true, 31.47),
	(239, 'k239', '2025-04-23', 7.9, 7.45, 'O''Neil', false, '$1,1773.50', 2, 34.43, 6, true, 41.59),
	(240, 'k240', '2025-04-25', 4.51, 6.779999999999999, 'api', true, '$1,1780.50', 1, 26.19, 2, false, 30.87);
INSERT INTO public.scored VALUES
	(104, 'k104', '2024-07-27', 8.59, 2.69, NULL, false, '$1,828.50', 1, NULL, 1, true, 42.93, 34.7309082173929, 28.744203193758253, 41.533667498547814, 81.58777734124338, 37.129087242207675),
	(105, 'k105', '2024-07-29', 3.49, 1.65, 'api', true, '$1,835.50', 2, NULL, 10, true, 22.3, 26.775671905962525, 22.783205854248934, 31.085435130840576, 84.49669292007036, 28.211045638039657),
	(106, 'k106', '2024-07-31', 4.39, 3.94, 'web', false, '$1,842.50', 1, NULL, 4, false, 30.95, 29.937829309259627, 25.47386039004835, 34.75656761180775, 84.49669292007034, 31.542718028274404),
	(107, 'k107', '2024-08-02', 7.62, 1.52, 'unseen', false, '$1,849.50', 2, NULL, 4, true, 36.75, 34.268591068401754, 25.735352570900215, 45.32606403400896, 71.41593679179172, 38.370797748561706),
	(108, 'k108', '2024-08-04', 4.27, 2.27, NULL, true, '$1,856.50', 1, NULL, 1, false, 23.88, 28.761815903864903, 23.80402710425348, 34.39540627409603, 81.58777734124338, 30.74782741800349),
	(101, 'k101', '2024-07-21', 5.09, 2.75, 'api', false, '$1,807.50', 2, 31, 9, false, 32.03, 29.202517166226617, 24.848189147112347, 33.90290096981091, 84.49669292007036, 30.767987724655395),
	(102, 'k102', '2024-07-23', NULL, 0.14, 'web', true, '$1,814.50', 1, 32, 3, true, 37.33, 31.86033161029067, 21.8828606852959, 46.1515109295595, 61.91400243237739, 37.140495640387456),
	(103, 'k103', '2024-07-25', 2.15, 3.77, 'unseen', false, '$1,821.50', 2, 33, 7, true, 32.72, 23.126260075343477, 17.36757882742611, 30.588428422687738, 71.41593679179172, 25.8946463909299);
INSERT INTO public.staff VALUES
	(1, 6.1, 2.02, 'web', 33.07),
	(2, 3.16, 0.99, 'web', 27.53),
	(3, 1.33, 0.45, 'api', 23.29),
	(4, 1.13, 2.9, 'web', 22.07),
	(5, 7.51, 1.49, 'O''Neil', 33.61),
	(6, 8.3, 3.36, 'O''Neil', 32.39),
	(7, 5.85, 1, 'api', 30.19),
	(8, 6.84, 4.71, 'web', 31.96),
	(9, 5.35, 1.83, 'O''Neil', 27.38),
	(10, 8.48, 0.53, 'api', 36.73),
	(11, 7.53, 3.15, 'api', 31.8),
	(12, 1.02, 4.64, 'api', 16.21),
	(13, 7.86, 2.2, 'api', 31.12),
	(14, 1.27, 4.77, 'O''Neil', 18.28),
	(15, 6.84, 2.5, 'api', 30.88),
	(16, 2.41, 2.13, 'api', 22.16),
	(17, NULL, 3.1, 'api', 32.48),
	(18, 5.33, 4.98, 'api', 27.5),
	(19, 3.4, 4.74, 'O''Neil', 22.01),
	(20, 4.38, 2.3, 'api', 26.55),
	(21, 1.23, 3.79, 'O''Neil', 17.18),
	(22, 1.99, 2.49, 'web', 26.14),
	(23, 6.36, 2.65, 'O''Neil', 30.99),
	(24, 6.18, 3.93, 'web', 32.5),
	(25, 5.92, 2.07, 'O''Neil', 29.82),
	(26, 4.07, 3.67, 'O''Neil', 25.39),
	(27, 8.98, 3.56, 'api', 34.77),
	(28, 8.85, 4.66, 'web', 36.65),
	(29, 6.48, 0.57, 'web', 35.24),
	(30, 6.2, 3.65, 'api', 27.28),
	(31, 6.51, 4.64, 'web', 32.41),
	(32, 4.11, 4.84, 'web', 24.45),
	(33, 2.08, 0.07, 'web', 26.85),
	(34, NULL, 4.32, 'O''Neil', 29.02),
	(35, 5.2, 4.91, 'O''Neil', 24.45),
	(36, 3.48, 4.79, 'web', 25.78),
	(37, 4.89, 0.74, 'O''Neil', 28.84),
	(38, 8.12, 4.86, 'O''Neil', 30.94),
	(39, 8.47, 4.45, 'web', 36.01),
	(40, 3.86, 4.11, 'web', 26.13);
INSERT INTO regsql.bucket_rows VALUES
	('logged', 243800145051476604, 0, 2859141400979783763),
	('logged', 243800145051476604, 2, -528855882045671611),
	('logged', 243800145051476604, 1, 3286789048339126365),
	('logged', 243800145051476604, 3, 1433768209125422394),
	('logged', 243800145051476604, 5, -2838693272466160057),
	('logged', 243800145051476604, 4, -1192121125489834722);
INSERT INTO regsql.candidate_rows VALUES
	('logged', 1, 1799530136752439, 0, 'linear', 'degree=1', 1, 1.796542639869685, 1.9732530881716035, true, NULL),
	('grouped', 1, 1799530138938003, 0, 'linear', 'degree=1', 1, 1.3568569318154708, 2.493409038519588, true, NULL),
	('absorbed', 1, 1799530139580577, 0, 'linear', 'degree=1', 1, 0.9415751381588229, 1.029297002094604, true, NULL),
	('poisson', 1, 1799530140318224, 0, 'linear', 'degree=1', 1, 2.1629817176769595, 2.632124548458679, true, NULL),
	('logistic', 1, 1799530140963136, 0, 'linear', 'degree=1', 1, 0.41139718954609356, 0.46123355749224354, true, NULL),
	('splines', 1, 1799530141817799, 0, 'splines', 'knots=2, alpha=3', NULL, 2.076098746026733, 3.1869673295726346, true, NULL),
	('boosted', 1, 1799530143066430, 0, 'boosting', 'max_leaf_nodes=3, max_depth=20, learning_rate=0.075, min_samples_leaf=1, max_features=0.3, subsample=0.7, l2_regularization=10, max_iter=4', NULL, 4.373518826288116, 4.683521241461641, true, NULL),
	('kernel', 1, 1799530145014864, 0, 'kernel-ridge', 'centres=4, gamma=0.25, alpha=0.1', NULL, 1.7212087362242618, 2.359580236798365, true, NULL),
	('blend', 1, 1799530147166390, 0, 'linear', 'degree=1', 1, 3.0734278123215972, 3.2355215831221957, false, NULL),
	('blend', 1, 1799530147166390, 1, 'ridge', 'degree=1, alpha=1000', 1, 5.673548723280338, 5.802110182756346, false, NULL),
	('blend', 1, 1799530147166390, 2, 'ridge', 'degree=1, alpha=320', 1, 5.282378382656625, 5.41928938312644, false, NULL),
	('blend', 1, 1799530147166390, 3, 'ridge', 'degree=1, alpha=100', 1, 4.483714676240389, 4.6309322540525715, false, NULL),
	('blend', 1, 1799530147166390, 4, 'ridge', 'degree=1, alpha=32', 1, 3.6086699243835283, 3.7579463258412407, false, NULL),
	('blend', 1, 1799530147166390, 5, 'ridge', 'degree=1, alpha=10', 1, 3.1779037268466497, 3.329052082634214, false, NULL),
	('blend', 1, 1799530147166390, 6, 'ridge', 'degree=1, alpha=3.2', 1, 3.0873300645610584, 3.243921618140457, false, NULL),
	('blend', 1, 1799530147166390, 7, 'ridge', 'degree=1, alpha=1', 1, 3.074913602537014, 3.2349833517778337, false, NULL),
	('blend', 1, 1799530147166390, 8, 'ridge', 'degree=1, alpha=0.32', 1, 3.0735843424070084, 3.2349957497233985, false, NULL),
	('blend', 1, 1799530147166390, 9, 'ridge', 'degree=1, alpha=0.1', 1, 3.0734432404646355, 3.235320105284641, false, NULL),
	('blend', 1, 1799530147166390, 10, 'ridge', 'degree=1, alpha=0.032', 1, 3.0734293966935904, 3.235453389537674, false, NULL),
	('blend', 1, 1799530147166390, 11, 'ridge', 'degree=1, alpha=0.01', 1, 3.073427967188908, 3.235499894998287, false, NULL),
	('blend', 1, 1799530147166390, 12, 'ridge', 'degree=1, alpha=0.0032', 1, 3.0734278281845553, 3.2355146055253723, false, NULL),
	('blend', 1, 1799530147166390, 13, 'ridge', 'degree=1, alpha=0.001', 1, 3.073427813870859, 3.235519398840762, false, NULL),
	('blend', 1, 1799530147166390, 14, 'linear', 'degree=1, logged', 1, 3.4426985333591054, 3.6319506391478225, false, NULL),
	('blend', 1, 1799530147166390, 15, 'ridge', 'degree=1, alpha=1000, logged', 1, 5.6861623059720925, 5.816600846830665, false, NULL),
	('blend', 1, 1799530147166390, 16, 'ridge', 'degree=1, alpha=320, logged', 1, 5.331331466988426, 5.466964132508427, false, NULL),
	('blend', 1, 1799530147166390, 17, 'ridge', 'degree=1, alpha=100, logged', 1, 4.653547609303234, 4.7970123426968945, false, NULL),
	('blend', 1, 1799530147166390, 18, 'ridge', 'degree=1, alpha=32, logged', 1, 3.951214624443325, 4.10543665810273, false, NULL),
	('blend', 1, 1799530147166390, 19, 'ridge', 'degree=1, alpha=10, logged', 1, 3.5797106301671606, 3.74886279898327, false, NULL),
	('blend', 1, 1799530147166390, 20, 'ridge', 'degree=1, alpha=3.2, logged', 1, 3.475676670164809, 3.6562873289199658, false, NULL),
	('blend', 1, 1799530147166390, 21, 'ridge', 'degree=1, alpha=1, logged', 1, 3.4511940454709866, 3.637412112782199, false, NULL),
	('blend', 1, 1799530147166390, 22, 'ridge', 'degree=1, alpha=0.32, logged', 1, 3.4452054704676076, 3.6334483827801747, false, NULL),
	('blend', 1, 1799530147166390, 23, 'ridge', 'degree=1, alpha=0.1, logged', 1, 3.4434593836600587, 3.6323920488322092, false, NULL),
	('blend', 1, 1799530147166390, 24, 'ridge', 'degree=1, alpha=0.032, logged', 1, 3.4429397346669877, 3.6320892106328913, false, NULL),
	('blend', 1, 1799530147166390, 25, 'ridge', 'degree=1, alpha=0.01, logged', 1, 3.4427736779466533, 3.6319936703736393, false, NULL),
	('blend', 1, 1799530147166390, 26, 'ridge', 'degree=1, alpha=0.0032, logged', 1, 3.442722556757467, 3.6319643821549015, false, NULL),
	('blend', 1, 1799530147166390, 27, 'ridge', 'degree=1, alpha=0.001, logged', 1, 3.442706038357659, 3.6319549311078, false, NULL),
	('blend', 1, 1799530147166390, 28, 'lasso', 'degree=1, alpha=5', 1, 5.895827303427123, 6.021405493057747, false, NULL),
	('blend', 1, 1799530147166390, 29, 'lasso', 'degree=1, alpha=2.3', 1, 3.921592520848683, 4.064017000454399, false, NULL),
	('blend', 1, 1799530147166390, 30, 'lasso', 'degree=1, alpha=1.1', 1, 3.3613818437625214, 3.495810486100213, false, NULL),
	('blend', 1, 1799530147166390, 31, 'lasso', 'degree=1, alpha=0.5', 1, 3.138496979430336, 3.2971880716861093, false, NULL),
	('blend', 1, 1799530147166390, 32, 'lasso', 'degree=1, alpha=0.23', 1, 3.0873108406925964, 3.247038271600067, false, NULL),
	('blend', 1, 1799530147166390, 33, 'lasso', 'degree=1, alpha=0.11', 1, 3.076608851772893, 3.2374041190545824, false, NULL),
	('blend', 1, 1799530147166390, 34, 'lasso', 'degree=1, alpha=0.05', 1, 3.0740852976857895, 3.2355516466660683, false, NULL),
	('blend', 1, 1799530147166390, 35, 'lasso', 'degree=1, alpha=0.023', 1, 3.073566948072563, 3.2353642505284177, false, NULL),
	('blend', 1, 1799530147166390, 36, 'lasso', 'degree=1, alpha=0.011', 1, 3.0734596379634658, 3.235409993594607, false, NULL),
	('blend', 1, 1799530147166390, 37, 'lasso', 'degree=1, alpha=0.005', 1, 3.0734343878714663, 3.235462627146153, false, NULL),
	('blend', 1, 1799530147166390, 38, 'lasso', 'degree=1, alpha=0.0023', 1, 3.0734292028312176, 3.235492754080202, false, NULL),
	('blend', 1, 1799530147166390, 39, 'lasso', 'degree=1, alpha=0.0011', 1, 3.073428130392712, 3.2355073938276107, false, NULL),
	('blend', 1, 1799530147166390, 40, 'lasso', 'degree=1, alpha=0.0005', 1, 3.073427878034684, 3.2355150492404836, false, NULL),
	('blend', 1, 1799530147166390, 41, 'elastic-net', 'degree=1, alpha=5, l1_ratio=0.5', 1, 5.315565973818862, 5.44212954591847, false, NULL),
	('blend', 1, 1799530147166390, 42, 'elastic-net', 'degree=1, alpha=2.3, l1_ratio=0.5', 1, 4.458459702054834, 4.6055227634087945, false, NULL),
	('blend', 1, 1799530147166390, 43, 'elastic-net', 'degree=1, alpha=1.1, l1_ratio=0.5', 1, 3.7241954195146874, 3.867737381110908, false, NULL),
	('blend', 1, 1799530147166390, 44, 'elastic-net', 'degree=1, alpha=0.5, l1_ratio=0.5', 1, 3.2888778674324395, 3.435228471006474, false, NULL),
	('blend', 1, 1799530147166390, 45, 'elastic-net', 'degree=1, alpha=0.23, l1_ratio=0.5', 1, 3.131473625048683, 3.283541566273618, false, NULL),
	('blend', 1, 1799530147166390, 46, 'elastic-net', 'degree=1, alpha=0.11, l1_ratio=0.5', 1, 3.088284329039187, 3.2447790486459533, false, NULL),
	('blend', 1, 1799530147166390, 47, 'elastic-net', 'degree=1, alpha=0.05, l1_ratio=0.5', 1, 3.076677679659515, 3.236013920410953, false, NULL),
	('blend', 1, 1799530147166390, 48, 'elastic-net', 'degree=1, alpha=0.023, l1_ratio=0.5', 1, 3.074133489446201, 3.2349113505539218, false, NULL),
	('blend', 1, 1799530147166390, 49, 'elastic-net', 'degree=1, alpha=0.011, l1_ratio=0.5', 1, 3.073591074002369, 3.2350449764865665, false, NULL),
	('blend', 1, 1799530147166390, 50, 'elastic-net', 'degree=1, alpha=0.005, l1_ratio=0.5', 1, 3.0734617386021092, 3.2352621673057715, false, NULL),
	('blend', 1, 1799530147166390, 51, 'elastic-net', 'degree=1, alpha=0.0023, l1_ratio=0.5', 1, 3.0734350097952654, 3.2353933410549973, false, NULL),
	('blend', 1, 1799530147166390, 52, 'elastic-net', 'degree=1, alpha=0.0011, l1_ratio=0.5', 1, 3.0734294605404724, 3.2354585825850353, false, NULL),
	('blend', 1, 1799530147166390, 53, 'elastic-net', 'degree=1, alpha=0.0005, l1_ratio=0.5', 1, 3.07342815226127, 3.2354922469141507, false, NULL),
	('blend', 1, 1799530147166390, 54, 'splines', 'knots=2, alpha=0.01', NULL, 1.7719792939970236, 2.7771752575165274, false, NULL),
	('blend', 1, 1799530147166390, 55, 'forest', 'splitter=random, n_estimators=24, max_leaf_nodes=200, max_features=0.5, max_depth=20', NULL, 3.0250266941902737e-15, 3.0300043019790146, false, NULL),
	('blend', 1, 1799530147166390, 56, 'tree', 'max_leaf_nodes=4, max_depth=20', NULL, 2.1851369548104294, 3.8207269348897213, false, NULL),
	('blend', 1, 1799530147166390, 57, 'tree', 'max_leaf_nodes=16, max_depth=20', NULL, 0.9235909634990717, 4.224989515782926, false, NULL),
	('blend', 1, 1799530147166390, 58, 'kernel-ridge', 'centres=400, gamma=0.25, alpha=0.0001', NULL, 1.6193315292204953, 2.790884196132341, false, NULL),
	('blend', 1, 1799530147166390, 59, 'huber', 'epsilon=1.35', NULL, 2.4932275684681757, 3.314619274232709, false, NULL),
	('blend', 1, 1799530147166390, 60, 'blend', '36% kernel-ridge (centres=400, gamma=0.25, alpha=0.0001) + 28% splines (knots=2, alpha=0.01) + 22% forest (splitter=random, n_estimators=24, max_leaf_nodes=200, max_features=0.5, max_depth=20) + 14% elastic-net (degree=1, alpha=0.023, l1_ratio=0.5)', NULL, NULL, 2.653357621364329, true, NULL),
	('blend', 1, 1799530147166390, 61, 'svm', NULL, NULL, NULL, NULL, false, 'It adds nothing to ridge, huber and kernel-ridge; it runs under --algorithm svm.'),
	('blend', 1, 1799530147166390, 62, 'boosting', NULL, NULL, NULL, NULL, false, 'It needs 50 training rows.'),
	('imported', 1, 1799530162272074, 0, 'boosting', 'max_leaf_nodes=3, max_depth=20, learning_rate=0.075, min_samples_leaf=1, max_features=0.3, subsample=0.7, l2_regularization=10, max_iter=4', NULL, 4.373518826288116, 4.683521241461641, true, NULL),
	('logged', 2, 1799530165986428, 0, 'linear', 'degree=1', 1, 2.0944174877078576, 2.2235275896472495, true, NULL),
	('kernel', 2, 1799530168726508, 0, 'kernel-ridge', 'centres=4, gamma=0.25, alpha=0.1', NULL, 2.236587505734609, 2.3507123571962922, true, NULL),
	('collided', 1, 1799530171628856, 0, 'linear', 'degree=1', 1, 2.3821304607976024, 2.4328847768980464, true, NULL),
	('salary', 1, 1799530173875257, 0, 'linear', 'degree=1', 1, 1.3079622079005355, 1.4608453485739386, true, NULL);
INSERT INTO regsql.check_rows VALUES
	('logged', 2, 1799530165986428, '2027-01-09 21:29:27.230726', NULL, 'degraded', 'refitted', 100, 100, 40, 0, 0, 40, 4.163793793069345, -3.642759858847757, 0.375, 1.9732530881716035, -145.7103943539103, 693.4871500481122, 40, 40, 15, true),
	('vendor', 1, 1799530168146782, '2027-01-09 21:29:28.395715', NULL, 'ok', 'scored', 100, 0, 37, 0, 0, 0, NULL, NULL, NULL, NULL, 0, 0, 0, 0, 0, false),
	('kernel', 2, 1799530168726508, '2027-01-09 21:29:31.194882', NULL, 'ok', 'refitted', 100, 100, 40, 0, 0, 40, 3.385901051695185, -2.2396584930832573, 0.85, 2.4379946222952835, -89.5863397233303, 458.57303727482247, 40, 40, 34, false),
	('collided', 1, 1799530172957894, '2027-01-09 21:29:33.138653', NULL, 'ok', 'none', 100, 100, 0, 0, 0, 0, NULL, NULL, NULL, 2.549425621465375, 0, 0, 0, 0, 0, false),
	('collided', 1, 1799530173294385, '2027-01-09 21:29:33.550726', NULL, 'ok', 'none', 100, 100, 0, 0, 0, 0, NULL, NULL, NULL, 2.549425621465375, 0, 0, 0, 0, 0, false);
INSERT INTO regsql.coefficient_rows VALUES
	('logged', 1, 1799530136752439, NULL, 0, '(intercept)', -0.20690293957736156, 2.9795402539808995, 0.03312037879331568, 89.9609353073651, 1.6019602147619445e-51, 2.912790516507556, 3.046289991454243, 'log', NULL),
	('logged', 1, 1799530136752439, NULL, 1, 'ln(x)', 0.5821047188642885, 0.29105235943214425, 0.01720815639316123, 16.913628211085566, 7.144541579457595e-21, 0.25637159902140993, 0.32573311984287856, 'log', 1.0644580858815125),
	('logged', 1, 1799530136752439, NULL, 2, 'z', -0.31723462158516846, -0.03965432769814606, 0.006798449133340176, -5.832849069014555, 5.938258515669156e-07, -0.053355701637985156, -0.02595295375830696, 'log', 1.0887343303984107),
	('logged', 1, 1799530136752439, NULL, 4, 'team=api', 0.07377881706067964, 0.01844470426516991, 0.025107091841880175, 0.7346412074059094, 0.46645546816311045, -0.03215531452153694, 0.06904472305187676, 'log', 1.3712293799928048),
	('logged', 1, 1799530136752439, NULL, 5, 'team=web', 0.36489788171660925, 0.09122447042915231, 0.02377223230004401, 3.8374381201458907, 0.000393588316938689, 0.04331468427949892, 0.1391342565788057, 'log', 1.3449967695556748),
	('grouped', 1, 1799530138938003, NULL, 0, '(intercept)', -0.12624779663889785, 18.260661331365654, 0.7274079223313646, 25.103742715421184, 4.191052426580881e-28, 16.795586569899278, 19.72573609283203, 'linear', NULL),
	('grouped', 1, 1799530138938003, NULL, 1, 'x', 0.7091788220351992, 1.4183576440703984, 0.1354717915600103, 10.469763688347657, 1.210469488124079e-13, 1.145503449591622, 1.6912118385491748, 'linear', 1.312553304697584),
	('grouped', 1, 1799530138938003, NULL, 2, 'flag', 0.11119701835792316, 0.8895761468633853, 0.5776940791331535, 1.5398740942580194, 0.13059413511855628, -0.27395945565509894, 2.0531117493818694, 'linear', 1.0325224278478076),
	('grouped', 1, 1799530138938003, NULL, 3, 'r', 0.41716646071584523, 1.668665842863381, 0.29739831927356036, 5.6108785245974, 1.1762795092349256e-06, 1.0696748801670353, 2.2676568055597266, 'linear', 1.3488404627562618),
	('grouped', 1, 1799530138938003, 'O''Neil', 0, '(intercept)', -0.2887327487374442, 16.908661425100668, 0.8321660849477042, 20.318854289962154, 8.677210889596924e-12, 15.123842683968157, 18.69348016623318, 'linear', NULL),
	('grouped', 1, 1799530138938003, 'O''Neil', 1, 'x', 0.7137707522785354, 1.4275415045570707, 0.17638399196236165, 8.09337337631916, 1.1961082595358636e-06, 1.0492354666343966, 1.8058475424797449, 'linear', 1.507061596495123),
	('grouped', 1, 1799530138938003, 'O''Neil', 2, 'flag', -0.021278759789081465, -0.17023007831265172, 1.0514220352310208, -0.1619046135696104, 0.8736943943025323, -2.4253060628595895, 2.0848459062342863, 'linear', 1.0976893605539175),
	('grouped', 1, 1799530138938003, 'O''Neil', 3, 'r', 0.5487510823917661, 2.1950043295670643, 0.4859801369523836, 4.516654411705166, 0.00048353823582756255, 1.1526806012391206, 3.2373280578950077, 'linear', 1.5199466479573664),
	('grouped', 1, 1799530138938003, 'api', 0, '(intercept)', -0.1974708135512228, 19.68901387239459, 1.7382182552669445, 11.327124089702346, 9.173558465876617e-08, 15.901761637057184, 23.476266107731995, 'linear', NULL),
	('grouped', 1, 1799530138938003, 'api', 1, 'x', 0.6497391445261769, 1.2994782890523537, 0.2798505449145299, 4.643472427217292, 0.0005667839137604194, 0.6897363314032111, 1.9092202467014965, 'linear', 1.441177297132904),
	('grouped', 1, 1799530138938003, 'api', 2, 'flag', 0.019076133682901054, 0.15260906946320843, 1.101580250322633, 0.1385364973804786, 0.8921140978332934, -2.2475281128477813, 2.5527462517741983, 'linear', 1.1639552400509374),
	('grouped', 1, 1799530138938003, 'api', 3, 'r', 0.28365130868185007, 1.1346052347274003, 0.6539119627420534, 1.735103957984883, 0.10830616436185167, -0.29014653916786437, 2.5593570086226647, 'linear', 1.5129436346547418),
	('grouped', 1, 1799530138938003, 'web', 0, '(intercept)', 0.2407146291051993, 18.898355292513276, 0.7837870593948951, 24.111593915703736, 7.132291047078372e-11, 17.173251606113247, 20.623458978913305, 'linear', NULL),
	('grouped', 1, 1799530138938003, 'web', 1, 'x', 0.8126213738592177, 1.6252427477184355, 0.14167782478254493, 11.47139822490181, 1.8457967629686302e-07, 1.3134119578579906, 1.9370735375788803, 'linear', 1.208104231188774),
	('grouped', 1, 1799530138938003, 'web', 2, 'flag', 0.17300115363930899, 1.3840092291144719, 0.6174784151451481, 2.2413888407567066, 0.046587762601637064, 0.024948400703096674, 2.743070057525847, 'linear', 1.0279033695415851),
	('grouped', 1, 1799530138938003, 'web', 3, 'r', 0.3703267397195321, 1.4813069588781285, 0.24697732882828713, 5.997744675212754, 8.955090084124778e-05, 0.9377135232479956, 2.0249003945082613, 'linear', 1.2366675816069408),
	('absorbed', 1, 1799530139580577, NULL, 1, 'x', 1.0225819211662814, 2.045163842332563, 0.05310001794943657, 38.515313578237, 6.65520582899804e-40, 1.9386108609656076, 2.151716823699518, 'linear', 1.0396236734422473),
	('absorbed', 1, 1799530139580577, NULL, 2, 'z', -0.5276149368074914, -1.0552298736149828, 0.07931577266477967, -13.304161809969479, 2.2687025332750648e-18, -1.214388615423762, -0.8960711318062035, 'linear', 1.0396236734422473),
	('poisson', 1, 1799530140318224, NULL, 0, '(intercept)', 1.213237638049606, 1.612317390738197, 0.7338770936280608, 2.1969855780174306, 0.02802147622322543, 0.17394471814826873, 3.0506900633281253, 'log', NULL),
	('poisson', 1, 1799530140318224, NULL, 1, 'x', 0.004891719433646798, 0.002445859716823399, 0.029121896549869086, 0.08398696536247377, 0.9330667952845056, -0.05463200868242126, 0.05952372811606806, 'log', 1.0188848868369658),
	('poisson', 1, 1799530140318224, NULL, 2, 'price', -0.04012771231928858, -0.000313497752494442, 0.0005317367715815651, -0.5895732047305918, 0.5554768203425249, -0.001355682674049911, 0.0007286871690610269, 'log', 1.0188848868369658),
	('logistic', 1, 1799530140963136, NULL, 0, '(intercept)', -0.04692530930037867, -2.090321076386452, 1.0927263449830962, -1.91294104510566, 0.05575560022963035, -4.232025357511411, 0.05138320473850655, 'logit', NULL),
	('logistic', 1, 1799530140963136, NULL, 1, 'x', 1.4583301140600669, 0.7291650570300334, 0.2120204068982019, 3.439126769434652, 0.0005835938833690443, 0.31361269552203014, 1.1447174185380367, 'logit', 1.356783583925057),
	('logistic', 1, 1799530140963136, NULL, 2, 'z', -1.0682863453760623, -0.5341431726880311, 0.2535134449655571, -2.1069619118646785, 0.03512088123756043, -1.0310203944172, -0.03726595095886215, 'logit', 1.3540655398055508),
	('logistic', 1, 1799530140963136, NULL, 4, 'team=api', -0.01331496867835259, -0.01331496867835259, 0.8451468742942603, -0.015754620981674045, 0.9874301511492519, -1.669772403941703, 1.6431424665849976, 'logit', 1.3060620007532668),
	('logistic', 1, 1799530140963136, NULL, 5, 'team=web', 0.24555212081345237, 0.24555212081345237, 0.895522266343076, 0.2741999055100892, 0.7839310007299902, -1.509639268572662, 2.000743510199567, 'logit', 1.3097280439126826),
	('logged', 2, 1799530165986428, NULL, 0, '(intercept)', -0.09093849731841369, 2.947106952152233, 0.03222394189366105, 91.45705891221132, 1.104016092792646e-78, 2.8829135680954274, 3.0113003362090383, 'log', NULL),
	('logged', 2, 1799530165986428, NULL, 1, 'ln(x)', 0.5603009710321107, 0.28015048551605537, 0.0174818523917526, 16.025217421937604, 6.288239698304349e-26, 0.24532484971049578, 0.31497612132161495, 'log', 1.0600490842156025),
	('logged', 2, 1799530165986428, NULL, 2, 'z', -0.13789743067718996, -0.017237178834648745, 0.004035467794233269, -4.271420245078124, 5.627165600162426e-05, -0.025276242919947515, -0.009198114749349975, 'log', 1.0504803680471588),
	('logged', 2, 1799530165986428, NULL, 4, 'team=api', 0.062100766569065276, 0.015525191642266319, 0.022811104081043497, 0.680597992412304, 0.4982216860511034, -0.029916857932749757, 0.06096724121728239, 'log', 1.4098378862466476),
	('logged', 2, 1799530165986428, NULL, 5, 'team=web', 0.4094130906850063, 0.10235327267125158, 0.022849476126497043, 4.4794581768357995, 2.6341766264225226e-05, 0.056834782061834024, 0.14787176328066914, 'log', 1.4145850360955114),
	('collided', 1, 1799530171628856, NULL, 0, '(intercept)', 0.058891028748880886, 18.604394769113817, 0.6653642669768217, 27.961217174534426, 6.113622012318771e-45, 17.281694383181442, 19.927095155046192, 'linear', NULL),
	('collided', 1, 1799530171628856, NULL, 1, 'x', 0.9631169345881708, 1.9262338691763417, 0.11988186218877646, 16.06776733366992, 1.2481172921326341e-27, 1.6879166146236408, 2.1645511237290425, 'linear', 0.9999999999999999),
	('salary', 1, 1799530173875257, NULL, 0, '(intercept)', -0.2598001872396209, 19.66468340911369, 0.7758718913727222, 25.345271078607674, 4.161792575286226e-24, 18.089579731131337, 21.23978708709604, 'linear', NULL),
	('salary', 1, 1799530173875257, NULL, 1, 'x', 1.001642075302907, 2.003284150605814, 0.09443782691269878, 21.212730280819688, 1.4560828417474887e-21, 1.8115651694636106, 2.195003131748017, 'linear', 1.0139963950371444),
	('salary', 1, 1799530173875257, NULL, 2, 'z', -0.45338415185020703, -0.9067683037004141, 0.15013533206092042, -6.03967294875316, 6.846087152181172e-07, -1.2115592316277866, -0.6019773757730416, 'linear', 1.0471727682969427),
	('salary', 1, 1799530173875257, NULL, 4, 'team=api', 0.06336429485343424, 0.25345717941373697, 0.5596463405783748, 0.45288812065097733, 0.6534244065697434, -0.8826852936107132, 1.3895996524381873, 'linear', 1.4056983122452806),
	('salary', 1, 1799530173875257, NULL, 5, 'team=web', 0.7809957493323125, 3.12398299732925, 0.5390350555324596, 5.795509893588229, 1.4360951398032786e-06, 2.02968365748794, 4.21828233717056, 'linear', 1.3523623574266888);
INSERT INTO regsql.document_parts VALUES
	('logged', 1, 1799530136752439, 0, '{"format":1,"model":{"inputs":[{"name":"x","use":"number","typical":4.913695652173913,"span":[1.02,8.98],"window":null},{"name":"z","use":"number","typical":2.893469387755102,"span":[0.07,4.91],"window":null},{"name":"team","use":"text","typical":null,"span":null,"window":null}],"preparation":{"numbers":[{"name":"x","input":"x","fill":1.4347328915153812,"centre":1.375,"scale":2.0,"log_floor":0.01980262729617973,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[],"factors":[]},{"name":"z","input":"z","fill":2.893469387755102,"centre":3.0,"scale":0.5,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[],"factors":[]}],"levels":[{"category":{"name":"team","input":"team","levels":["O''Neil","api","web"],"part":null},"labels":["O''Neil","api","web"],"shares":[0.32653061224489793,0.30612244897959184,0.3673469387755102]}],"sorted":[],"exposure":null,"absorbed":[]},"form":{"kind":"terms","degree":1,"weights":[-0.20690293957736156,0.5821047188642885,-0.31723462158516846,0.0,0.07377881706067964,0.36489788171660925],"groups":null},"target":{"family":"gaussian","centre":3.3125,"scale":4.0,"log":true,"smearing":1.0021875106732236,"limits":null,"possible":null,"is_yes_no":false},"bounds":{"below":0.12897519611064936,"above":0.10444704419805761,"spread":1.0,"knots":[2.834150532496779,2.834150532496779,2.834150532496779,2.834150532496779,2.834150532496779],"slopes":[0.0,0.0,0.0,0.0,0.0],"lowest":null,"highest":null,"log_scale":true,"scores":[-0.112122,-0.108114,-0.104869,-0.0874347,-0.0829838,-0.0799012,-0.0772178,-0.0746892,-0.0693134,-0.0644468,-0.064022,-0.058684,-0.0585626,-0.0574376,-0.0485222,-0.0482881,-0.0473709,-0.0428056,-0.0367806,-0.0331313,-0.0238612,-0.022066,-0.0202956,-0.0132917,-0.0123471,-0.0109527,-0.0103462,-0.00351464,-1.24865e-17,0.0,0.0,0.000895327,0.00297445,0.00423792,0.00636592,0.00849275,0.0149529,0.0206766,0.0366797,0.0377024,0.0485288,0.057125,0.0574104,0.0668528,0.08765,0.0979173,0.0987994,0.104447,0.120723]},"widening":{"missing":{"x":0.4025882153754216,"z":0.14480991182263786,"team":0.12756554829199349},"correlation":0.0,"outside":{"x":{"low":-1.0677960002127844,"high":3.2825985098230723,"logged":true,"per_unit":0.5862796329390774,"farthest":34.11341427594548},"z":{"low":-2.35,"high":7.33,"logged":false,"per_unit":0.08529418413400007,"farthest":234.48257584103646}},"unseen":{"team":0.1908113848052459},"pooled":0.0,"borrowed":[]},"training_mean":28.161020408163267},"choice":{"algorithm":"linear","settings":{"degree":1},"logged":false,"clipped":false,"parts":[]},"options":{"table":"sales","key":["code"],"time":"none","segment":"team","where":null,"target":"y","features":["x","z","team"],"exclude":[],"algorithm":"linear","degree":null,"no_intercept":false,"param":{},"sorted":[],"categorical":["team"],"derive":{},"log":["y","x"],"missing":"impute","outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"all","level":0.95,"seed":0,"entity":null,"family":"gaussian","exposure":null,"positive":null,"outcomes":[],"absorb":[],"robust":false,"cluster":[],"reference":{},"interact":[]},"columns":[{"name":"id","type":"bigint","kind":"integer"},{"name":"code","type":"text","kind":"text"},{"name":"day","type":"date","kind":"date"},{"name":"x","type":"double precision","kind":"number"},{"name":"z","type":"double precision","kind":"number"},{"name":"team","type":"text","kind":"text"},{"name":"flag","type":"boolean","kind":"boolean"},{"name":"price","type":"text","kind":"text"},{"name":"w","type":"bigint","kind":"integer"},{"name":"y","type":"double precision","kind":"number"},{"name":"claims","type":"bigint","kind":"integer"},{"name":"won","type":"boolean","kind":"boolean"},{"name":"wave","type":"double precision","kind":"number"}],"origin":{"table":{"catalog":null,"schema":"public","name":"sales"},"split":{"hashed":["code"],"seed":0,"fraction":0.2,"test_where":null,"time":null,"test_after":null,"fold_ends":[],"for_null_key":[],"last_id":null,"last_time":null,"unit":"row","time_window":null,"long_keys":true},"load_id":null,"holdout_model":null}}'),
	('grouped', 1, 1799530138938003, 0, '{"format":1,"model":{"inputs":[{"name":"x","use":"number","typical":5.136304347826088,"span":[1.13,8.98],"window":null},{"name":"flag","use":"number","typical":0.30612244897959184,"span":[0.0,1.0],"window":null},{"name":"r","use":"number","typical":1.6586764698999448,"span":[0.220103986135182,5.542483660130719],"window":null}],"preparation":{"numbers":[{"name":"x","input":"x","fill":5.136304347826086,"centre":5.0,"scale":0.5,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[],"factors":[]},{"name":"flag","input":"flag","fill":0.30612244897959184,"centre":0.25,"scale":2.0,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[],"factors":[]},{"name":"r","input":"r","fill":1.6586764698999445,"centre":1.75,"scale":1.0,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[],"factors":[]}],"levels":[],"sorted":[],"exposure":null,"absorbed":[]},"form":{"kind":"terms","degree":1,"weights":[-0.12624779663889785,0.7091788220351992,0.11119701835792316,0.41716646071584523],"groups":{"names":["O''Neil","api","web"],"weights":"8yJH7Jh60r+FFbzCNdfmP2X9kmUZypW/NI0Qbl6P4T9e+g4/uUbJv2Z4Fb+pyuQ/vW81qbGIkz+2ZJDRVyfSPxZ61qm8z84/kzAYiv4A6j+Piobc5iTGPx6A++xus9c/"}},"target":{"family":"gaussian","centre":29.0,"scale":0.25,"log":false,"smearing":1.0,"limits":null,"possible":null,"is_yes_no":false},"bounds":{"below":6.818670131559873,"above":6.818670131559873,"spread":1.0,"knots":[19.807484911421255,19.807484911421255,19.807484911421255,19.807484911421255,19.807484911421255],"slopes":[0.0,0.0,0.0,0.0,0.0],"lowest":0.0,"highest":null,"log_scale":false,"scores":[-7.16929,-6.81867,-5.63906,-2.93023,-2.91218,-2.79136,-2.6781,-2.33845,-2.33583,-1.95628,-1.91969,-1.91073,-1.88193,-1.87509,-1.72092,-1.55697,-1.52748,-1.32173,-1.28164,-1.13392,-0.898554,-0.864174,-0.665143,-0.637015,-0.277449,-0.24759,-0.144908,0.0,0.0,0.0,0.0364769,0.116886,0.330608,0.335568,0.57546,0.622795,0.72886,1.14307,1.1519,1.19963,1.22181,1.29795,1.50337,1.52679,1.57198,1.59514,1.88776,2.38358,3.67129]},"widening":{"missing":{"x":6.249172607667255,"flag":0.0,"r":2.717024893129037},"correlation":0.7397906461808686,"outside":{"x":{"low":-2.7950000000000004,"high":12.905000000000001,"logged":false,"per_unit":3.0467755226421684,"farthest":7850000000.000001},"flag":{"low":-0.5,"high":1.5,"logged":false,"per_unit":7.343658783710567,"farthest":1000000000.0},"r":{"low":-2.4410858508625863,"high":8.203673497128488,"logged":false,"per_unit":3.3714428659417504,"farthest":5322379673.995537}},"unseen":{},"pooled":0.0,"borrowed":[]},"training_mean":28.539591836734694},"choice":{"algorithm":"linear","settings":{"degree":1},"logged":false,"clipped":false,"parts":[]},"options":{"table":"sales","key":["id"],"time":"none","segment":"team","where":null,"target":"y","features":["x","flag","r"],"exclude":[],"algorithm":"linear","degree":null,"no_intercept":false,"param":{},"sorted":[],"categorical":[],"derive":{"r":"x / (1 + z)"},"log":[],"missing":"impute","outliers":null,"weight":"w","by":"team","test_fraction":null,"test_where":null,"store":"holdout","level":0.95,"seed":0,"entity":null,"family":"gaussian","exposure":null,"positive":null,"outcomes":[],"absorb":[],"robust":false,"cluster":[],"reference":{},"interact":[]},"columns":[{"name":"id","type":"bigint","kind":"integer"},{"name":"code","type":"text","kind":"text"},{"name":"day","type":"date","kind":"date"},{"name":"x","type":"double precision","kind":"number"},{"name":"z","type":"double precision","kind":"number"},{"name":"team","type":"text","kind":"text"},{"name":"flag","type":"boolean","kind":"boolean"},{"name":"price","type":"text","kind":"text"},{"name":"w","type":"bigint","kind":"integer"},{"name":"y","type":"double precision","kind":"number"},{"name":"claims","type":"bigint","kind":"integer"},{"name":"won","type":"boolean","kind":"boolean"},{"name":"wave","type":"double precision","kind":"number"},{"name":"r","type":"double precision","kind":"number"}],"origin":{"table":{"catalog":null,"schema":"public","name":"sales"},"split":{"hashed":["id"],"seed":0,"fraction":0.2,"test_where":null,"time":null,"test_after":null,"fold_ends":[],"for_null_key":[],"last_id":60,"last_time":null,"unit":"row","time_window":null,"long_keys":true},"load_id":null,"holdout_model":null}}'),
	('absorbed', 1, 1799530139580577, 0, '{"format":1,"model":{"inputs":[{"name":"x","use":"number","typical":4.922280701754386,"span":[1.02,8.98],"window":null},{"name":"z","use":"number","typical":2.8380701754385966,"span":[0.07,4.98],"window":null},{"name":"team","use":"text","typical":null,"span":null,"window":null}],"preparation":{"numbers":[{"name":"x","input":"x","fill":4.922280701754386,"centre":5.0,"scale":0.5,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[],"factors":[]},{"name":"z","input":"z","fill":2.8380701754385966,"centre":3.0,"scale":0.5,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[],"factors":[]}],"levels":[],"sorted":[],"exposure":null,"absorbed":[{"input":"team","levels":["O''Neil","api","web"],"effects":"0I1fYLjtzb8/YyudWHzSv1OaGRAoiuA/"}]},"form":{"kind":"terms","degree":1,"weights":[-0.03140217505233784,1.0225819211662814,-0.5276149368074914],"groups":null},"target":{"family":"gaussian","centre":28.0,"scale":0.25,"log":false,"smearing":1.0,"limits":null,"possible":null,"is_yes_no":false},"bounds":{"below":2.4414408463792725,"above":2.4414408463792725,"spread":1.0,"knots":[16.97520947577348,16.97520947577348,16.97520947577348,16.97520947577348,16.97520947577348],"slopes":[0.0,0.0,0.0,0.0,0.0],"lowest":0.0,"highest":null,"log_scale":false,"scores":[-2.50284,-1.88246,-1.88143,-1.60299,-1.54847,-1.41159,-1.34618,-1.29599,-1.16503,-1.01054,-0.957041,-0.844467,-0.765209,-0.525631,-0.47959,-0.46619,-0.438988,-0.410537,-0.331163,-0.330141,-0.281757,-0.276114,-0.243475,-0.196666,-0.180371,-0.166842,-0.139131,-0.0696189,-0.0618359,0.0191021,0.0526499,0.0644509,0.0697874,0.0703278,0.195437,0.264374,0.332506,0.383851,0.403896,0.554971,0.560929,0.599292,0.656427,0.712313,0.914496,0.954577,0.956415,0.969388,1.09083,1.12084,1.19793,1.19854,1.58511,1.71402,1.90858,1.97766,2.44144]},"widening":{"missing":{"x":8.92590235586472,"z":3.432479637140855,"team":3.1381874539409984},"correlation":0.11391562751747202,"outside":{"x":{"low":-2.9600000000000004,"high":12.96,"logged":false,"per_unit":4.101811044631353,"farthest":7960000000.000001},"z":{"low":-2.3850000000000002,"high":7.4350000000000005,"logged":false,"per_unit":2.1682450120677705,"farthest":4910000000.0}},"unseen":{},"pooled":0.0,"borrowed":[]},"training_mean":27.886315789473684},"choice":{"algorithm":"linear","settings":{"degree":1},"logged":false,"clipped":false,"parts":[]},"options":{"table":"sales","key":["id"],"time":"none","segment":null,"where":null,"target":"y","features":["x","z"],"exclude":[],"algorithm":"linear","degree":null,"no_intercept":false,"param":{},"sorted":[],"categorical":[],"derive":{},"log":[],"missing":"drop","outliers":null,"weight":null,"by":null,"test_fraction":0,"test_where":null,"store":"all","level":0.95,"seed":0,"entity":"none","family":"gaussian","exposure":null,"positive":null,"outcomes":[],"absorb":["team"],"robust":true,"cluster":[],"reference":{},"interact":[]},"columns":[{"name":"id","type":"bigint","kind":"integer"},{"name":"code","type":"text","kind":"text"},{"name":"day","type":"date","kind":"date"},{"name":"x","type":"double precision","kind":"number"},{"name":"z","type":"double precision","kind":"number"},{"name":"team","type":"text","kind":"text"},{"name":"flag","type":"boolean","kind":"boolean"},{"name":"price","type":"text","kind":"text"},{"name":"w","type":"bigint","kind":"integer"},{"name":"y","type":"double precision","kind":"number"},{"name":"claims","type":"bigint","kind":"integer"},{"name":"won","type":"boolean","kind":"boolean"},{"name":"wave","type":"double precision","kind":"number"}],"origin":{"table":{"catalog":null,"schema":"public","name":"sales"},"split":{"hashed":["id"],"seed":0,"fraction":0,"test_where":null,"time":null,"test_after":null,"fold_ends":[],"for_null_key":[],"last_id":60,"last_time":null,"unit":"row","time_window":null,"long_keys":true},"load_id":null,"holdout_model":null}}'),
	('poisson', 1, 1799530140318224, 0, '{"format":1,"model":{"inputs":[{"name":"w","use":"number","typical":1.489795918367347,"span":[0.0,2.5e+59],"window":null},{"name":"x","use":"number","typical":5.136304347826088,"span":[1.13,8.98],"window":null},{"name":"price","use":"number","typical":1310.5,"span":[1107.5,1506.5],"window":null}],"preparation":{"numbers":[{"name":"x","input":"x","fill":5.136304347826086,"centre":5.0,"scale":0.5,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[],"factors":[]},{"name":"price","input":"price","fill":1310.5,"centre":1312.0,"scale":0.0078125,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[],"factors":[]}],"levels":[],"sorted":[],"exposure":{"name":"w","input":"w","fill":0.3986391430377646,"centre":0.0,"scale":1.0,"log_floor":-150,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[],"factors":[]},"absorbed":[]},"form":{"kind":"terms","degree":1,"weights":[1.213237638049606,0.004891719433646798,-0.04012771231928858],"groups":null},"target":{"family":"poisson","centre":0.0,"scale":1.0,"log":false,"smearing":1.0,"limits":null,"possible":null,"is_yes_no":false},"bounds":{"below":1.1944234079627531,"above":1.1944234079627531,"spread":2.8923982124042937,"knots":[2.8923982124042937,2.8923982124042937,2.8923982124042937,2.8923982124042937,2.8923982124042937],"slopes":[0.0,0.0,0.0,0.0,1.0],"lowest":0.0,"highest":null,"log_scale":false,"scores":[-0.715899,-0.696894,-0.545222,-0.521148,-0.489917,-0.463978,-0.45725,-0.449914,-0.449492,-0.423329,-0.418223,-0.397306,-0.392614,-0.250546,-0.239907,-0.220278,-0.216967,-0.180375,-0.163035,-0.160864,-0.111024,-0.108496,-0.108489,-0.0916352,-0.081126,-0.0735816,-0.034584,-0.0192152,-6.8266e-17,0.0535581,0.12915,0.145378,0.193834,0.244741,0.257542,0.291342,0.292515,0.307218,0.314101,0.334668,0.482743,0.523677,0.531689,0.582911,0.592893,0.900666,1.0744,1.19442,1.54436]},"widening":{"missing":{"w":4.478247915539024,"x":0.8557279879427596,"price":2.2893189633248996},"correlation":0.0,"outside":{"x":{"low":-2.7950000000000004,"high":12.905000000000001,"logged":false,"per_unit":0.7248167528055458,"farthest":7850000000.000001},"price":{"low":908.0,"high":1706.0,"logged":false,"per_unit":0.014639689940254596,"farthest":399000000000.0}},"unseen":{},"pooled":0.0,"borrowed":[]},"training_mean":5.020408163265306},"choice":{"algorithm":"linear","settings":{"degree":1},"logged":false,"clipped":false,"parts":[]},"options":{"table":"sales","key":["id"],"time":"none","segment":null,"where":null,"target":"claims","features":["x","price"],"exclude":[],"algorithm":"linear","degree":null,"no_intercept":false,"param":{},"sorted":[],"categorical":[],"derive":{},"log":[],"missing":"impute","outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"holdout","level":0.95,"seed":0,"entity":null,"family":"poisson","exposure":"w","positive":null,"outcomes":[],"absorb":[],"robust":false,"cluster":[],"reference":{},"interact":[]},"columns":[{"name":"id","type":"bigint","kind":"integer"},{"name":"code","type":"text","kind":"text"},{"name":"day","type":"date","kind":"date"},{"name":"x","type":"double precision","kind":"number"},{"name":"z","type":"double precision","kind":"number"},{"name":"team","type":"text","kind":"text"},{"name":"flag","type":"boolean","kind":"boolean"},{"name":"price","type":"text","kind":"text"},{"name":"w","type":"bigint","kind":"integer"},{"name":"y","type":"double precision","kind":"number"},{"name":"claims","type":"bigint","kind":"integer"},{"name":"won","type":"boolean","kind":"boolean"},{"name":"wave","type":"double precision","kind":"number"}],"origin":{"table":{"catalog":null,"schema":"public","name":"sales"},"split":{"hashed":["id"],"seed":0,"fraction":0.2,"test_where":null,"time":null,"test_after":null,"fold_ends":[],"for_null_key":[],"last_id":60,"last_time":null,"unit":"row","time_window":null,"long_keys":true},"load_id":null,"holdout_model":null}}'),
	('logistic', 1, 1799530140963136, 0, '{"format":1,"model":{"inputs":[{"name":"x","use":"number","typical":5.136304347826088,"span":[1.13,8.98],"window":null},{"name":"z","use":"number","typical":2.8093877551020405,"span":[0.07,4.98],"window":null},{"name":"team","use":"text","typical":null,"span":null,"window":null}],"preparation":{"numbers":[{"name":"x","input":"x","fill":5.136304347826086,"centre":5.0,"scale":0.5,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[],"factors":[]},{"name":"z","input":"z","fill":2.8093877551020405,"centre":3.0,"scale":0.5,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[],"factors":[]}],"levels":[{"category":{"name":"team","input":"team","levels":["O''Neil","api","web"],"part":null},"labels":["O''Neil","api","web"],"shares":[0.3673469387755102,0.32653061224489793,0.30612244897959184]}],"sorted":[],"exposure":null,"absorbed":[]},"form":{"kind":"terms","degree":1,"weights":[-0.04692530930037867,1.4583301140600669,-1.0682863453760623,0.0,-0.01331496867835259,0.24555212081345237],"groups":null},"target":{"family":"logistic","centre":0.0,"scale":1.0,"log":false,"smearing":1.0,"limits":null,"possible":null,"is_yes_no":true},"bounds":{"below":1.0,"above":1.0,"spread":1e-09,"knots":[0.0,0.050000000000000044,0.050001000000000045,0.9499989999999999,0.95],"slopes":[1.0,949999.9999990499,0.0,-949999.9999726822,-1.0],"lowest":0.0,"highest":1.0,"log_scale":false,"scores":[]},"widening":null,"training_mean":0.5306122448979592},"choice":{"algorithm":"linear","settings":{"degree":1},"logged":false,"clipped":false,"parts":[]},"options":{"table":"sales","key":["id"],"time":"none","segment":null,"where":null,"target":"won","features":["x","z","team"],"exclude":[],"algorithm":"linear","degree":null,"no_intercept":false,"param":{},"sorted":[],"categorical":["team"],"derive":{},"log":[],"missing":"impute","outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"holdout","level":0.95,"seed":0,"entity":null,"family":"logistic","exposure":null,"positive":null,"outcomes":[],"absorb":[],"robust":false,"cluster":[],"reference":{},"interact":[]},"columns":[{"name":"id","type":"bigint","kind":"integer"},{"name":"code","type":"text","kind":"text"},{"name":"day","type":"date","kind":"date"},{"name":"x","type":"double precision","kind":"number"},{"name":"z","type":"double precision","kind":"number"},{"name":"team","type":"text","kind":"text"},{"name":"flag","type":"boolean","kind":"boolean"},{"name":"price","type":"text","kind":"text"},{"name":"w","type":"bigint","kind":"integer"},{"name":"y","type":"double precision","kind":"number"},{"name":"claims","type":"bigint","kind":"integer"},{"name":"won","type":"boolean","kind":"boolean"},{"name":"wave","type":"double precision","kind":"number"}],"origin":{"table":{"catalog":null,"schema":"public","name":"sales"},"split":{"hashed":["id"],"seed":0,"fraction":0.2,"test_where":null,"time":null,"test_after":null,"fold_ends":[],"for_null_key":[],"last_id":60,"last_time":null,"unit":"row","time_window":null,"long_keys":true},"load_id":null,"holdout_model":null}}'),
	('splines', 1, 1799530141817799, 0, '{"format":1,"model":{"inputs":[{"name":"x","use":"number","typical":4.922280701754386,"span":[1.02,8.98],"window":null},{"name":"day","use":"time","typical":19784.0,"span":[19725.0,19843.0],"window":[-682638.0,2567655.0]}],"preparation":{"numbers":[{"name":"x","input":"x","fill":4.922280701754386,"centre":5.0,"scale":0.5,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[],"factors":[]},{"name":"day","input":"day","fill":19784.0,"centre":19784.0,"scale":0.03125,"log_floor":null,"clip":null,"is_time":true,"rank":null,"category":null,"encoding":[],"factors":[]}],"levels":[{"category":{"name":"weekday(day)","input":"day","levels":["1","2","3","4","5","6","7"],"part":"weekday"},"labels":["1","2","3","4","5","6","7"],"shares":[0.13333333333333333,0.15,0.15,0.13333333333333333,0.15,0.13333333333333333,0.15]}],"sorted":[],"exposure":null,"absorbed":[]},"form":{"kind":"splines","line":{"kind":"terms","degree":1,"weights":[3.3274322508648426,0.12347472373815607,0.006143575361826491,-0.02516854969492265,-0.0013866070273694097,0.0241246385429444,-0.01762884999143815,0.016569794163978524,-0.015276386479801849,0.018765960486609126],"groups":null},"bends":[{"number":0,"knot":-0.655,"above":false,"weight":0.02838773799864069},{"number":0,"knot":0.5499999999999998,"above":true,"weight":0.005382481747986322},{"number":1,"knot":-0.65625,"above":false,"weight":-0.016253387884978418},{"number":1,"knot":0.59375,"above":true,"weight":-0.005573260814788203}]},"target":{"family":"gamma","centre":0.0,"scale":1.0,"log":false,"smearing":1.0,"limits":null,"possible":null,"is_yes_no":false},"bounds":{"below":0.25975335455686244,"above":0.25975335455686244,"spread":19.725275971165637,"knots":[19.725275971165637,19.725275971165637,19.725275971165637,19.725275971165637,19.725275971165637],"slopes":[0.0,0.0,0.0,0.0,1.0],"lowest":0.0,"highest":null,"log_scale":false,"scores":[-0.317258,-0.233041,-0.181479,-0.147829,-0.145309,-0.129036,-0.118681,-0.114592,-0.113364,-0.107659,-0.098562,-0.0820898,-0.0815295,-0.0702928,-0.0682413,-0.0659815,-0.0528488,-0.0476622,-0.0371797,-0.0311657,-0.0114233,-0.00734591,-0.00602012,-0.00495185,-1.75925e-17,0.0,3.72911e-18,0.00104965,0.0182863,0.0194611,0.030857,0.0371402,0.0471155,0.0573295,0.0578905,0.0582762,0.0614157,0.0635002,0.0647376,0.0657484,0.066473,0.0781414,0.0813923,0.121903,0.170019,0.204091,0.207914,0.211803,0.219566,0.259753]},"widening":{"missing":{"x":9.775532172369324,"day":2.6119074929567243},"correlation":0.0,"outside":{"x":{"low":-2.9600000000000004,"high":12.96,"logged":false,"per_unit":3.764838097426066,"farthest":7960000000.000001},"day":{"low":19666.0,"high":19902.0,"logged":false,"per_unit":0.0636199182965507,"farthest":118000000000.0}},"unseen":{"weekday(day)":0.0},"pooled":0.0,"borrowed":[]},"training_mean":28.032666666666668},"choice":{"algorithm":"splines","settings":{"knots":2,"alpha":3},"logged":false,"clipped":false,"parts":[]},"options":{"table":"sales","key":["id"],"time":"day","segment":null,"where":null,"target":"y","features":["x","day"],"exclude":[],"algorithm":"splines","degree":null,"no_intercept":false,"param":{"knots":2},"sorted":[],"categorical":[],"derive":{},"log":[],"missing":"impute","outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"all","level":0.95,"seed":0,"entity":null,"family":"gamma","exposure":null,"positive":null,"outcomes":[],"absorb":[],"robust":false,"cluster":[],"reference":{},"interact":[]},"columns":[{"name":"id","type":"bigint","kind":"integer"},{"name":"code","type":"text","kind":"text"},{"name":"day","type":"date","kind":"date"},{"name":"x","type":"double precision","kind":"number"},{"name":"z","type":"double precision","kind":"number"},{"name":"team","type":"text","kind":"text"},{"name":"flag","type":"boolean","kind":"boolean"},{"name":"price","type":"text","kind":"text"},{"name":"w","type":"bigint","kind":"integer"},{"name":"y","type":"double precision","kind":"number"},{"name":"claims","type":"bigint","kind":"integer"},{"name":"won","type":"boolean","kind":"boolean"},{"name":"wave","type":"double precision","kind":"number"}],"origin":{"table":{"catalog":null,"schema":"public","name":"sales"},"split":{"hashed":["id"],"seed":0,"fraction":0.2,"test_where":null,"time":"day","test_after":1712361600.0,"fold_ends":[1705795200.0,1707350400.0,1709078400.0,1710633600.0],"for_null_key":[],"last_id":60,"last_time":1714435200.0,"unit":"row","time_window":[-682638.0,2567655.0],"long_keys":true},"load_id":null,"holdout_model":{"inputs":[{"name":"x","use":"number","typical":5.1460869565217395,"span":[1.02,8.98],"window":null},{"name":"day","use":"time","typical":19772.0,"span":[19725.0,19819.0],"window":[-682638.0,2567655.0]}],"preparation":{"numbers":[{"name":"x","input":"x","fill":5.1460869565217395,"centre":5.0,"scale":0.5,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[],"factors":[]},{"name":"day","input":"day","fill":19772.0,"centre":19776.0,"scale":0.03125,"log_floor":null,"clip":null,"is_time":true,"rank":null,"category":null,"encoding":[],"factors":[]}],"levels":[{"category":{"name":"weekday(day)","input":"day","levels":["1","2","3","4","5","6","7"],"part":"weekday"},"labels":["1","2","3","4","5","6","7"],"shares":[0.125,0.14583333333333334,0.14583333333333334,0.14583333333333334,0.14583333333333334,0.14583333333333334,0.14583333333333334]}],"sorted":[],"exposure":null,"absorbed":[]},"form":{"kind":"splines","line":{"kind":"terms","degree":1,"weights":[3.328463231042225,0.11755963353349315,0.001725337771026879,-0.027209043469977615,-0.00015405836516624327,0.036794000774433816,-0.018472099180911215,-0.007734860051007703,-0.01583414626038259,0.032610206553011556],"groups":null},"bends":[{"number":0,"knot":-0.46499999999999986,"above":false,"weight":0.03939389654780079},{"number":0,"knot":0.5899999999999999,"above":true,"weight":0.004601522551090837},{"number":1,"knot":-0.65625,"above":false,"weight":-0.021810985854842587},{"number":1,"knot":0.34375,"above":true,"weight":-0.007204228533026516}]},"target":{"family":"gamma","centre":0.0,"scale":1.0,"log":false,"smearing":1.0,"limits":null,"possible":null,"is_yes_no":false},"bounds":{"below":0.31725820737885035,"above":0.31725820737885035,"spread":19.725275971165637,"knots":[19.725275971165637,19.725275971165637,19.725275971165637,19.725275971165637,19.725275971165637],"slopes":[0.0,0.0,0.0,0.0,1.0],"lowest":0.0,"highest":null,"log_scale":false,"scores":[-0.317258,-0.233041,-0.181479,-0.147829,-0.129036,-0.118681,-0.114592,-0.113364,-0.107659,-0.0820898,-0.0702928,-0.0682413,-0.0659815,-0.0528488,-0.0476622,-0.0371797,-0.0311657,-0.00734591,-0.00495185,0.0,0.0,0.00104965,0.0194611,0.030857,0.0471155,0.0578905,0.0582762,0.0614157,0.0635002,0.0647376,0.0657484,0.0781414,0.0813923,0.121903,0.204091,0.211803,0.219566,0.259753]},"widening":{"missing":{"x":12.737758013444239,"day":3.90388889766648},"correlation":0.0,"outside":{"x":{"low":-2.9600000000000004,"high":12.96,"logged":false,"per_unit":3.7560329425559025,"farthest":7960000000.000001},"day":{"low":19678.0,"high":19866.0,"logged":false,"per_unit":0.09491424797985301,"farthest":94000000000.0}},"unseen":{"weekday(day)":0.0},"pooled":0.0,"borrowed":[]},"training_mean":28.313541666666666}}}'),
	('boosted', 1, 1799530143066430, 0, '{"format":1,"model":{"inputs":[{"name":"x","use":"number","typical":5.136304347826088,"span":[1.13,8.98],"window":null},{"name":"z","use":"number","typical":2.8093877551020405,"span":[0.07,4.98],"window":null},{"name":"team","use":"text","typical":null,"span":null,"window":null}],"preparation":{"numbers":[{"name":"x","input":"x","fill":5.136304347826086,"centre":0.0,"scale":0.5,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[],"factors":[]},{"name":"z","input":"z","fill":2.8093877551020405,"centre":0.0,"scale":0.5,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[],"factors":[]},{"name":"team","input":"team","fill":0.0,"centre":0.0,"scale":1.0,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":{"name":"team","input":"team","levels":["O''Neil","api","web"],"part":null},"encoding":[0.0,-1.131,0.0033,1.316],"factors":[]}],"levels":[],"sorted":[],"exposure":null,"absorbed":[]},"form":{"kind":"trees","base":3.3512923105005474,"trees":[{"number":[2,0,-1,-1,-1],"value":[-0.6,2.63,0.0027420316,-0.006348538,0.003318796],"left":[1,3,-1,-1,-1],"right":[2,4,-1,-1,-1]},{"number":[1,-1,0,-1,-1],"value":[0.24,-0.0032769896,3.02,-0.0041930736,0.0072087483],"left":[1,-1,3,-1,-1],"right":[2,-1,4,-1,-1]},{"number":[0,0,-1,-1,-1],"value":[3.02,2.37,0.0074636885,-0.0054007387,2.8588825e-06],"left":[1,3,-1,-1,-1],"right":[2,4,-1,-1,-1]},{"number":[0,-1,-1],"value":[2.9,-0.0048728595,0.0056322687],"left":[1,-1,-1],"right":[2,-1,-1]}]},"target":{"family":"tweedie","centre":0.0,"scale":1.0,"log":false,"smearing":1.0,"limits":null,"possible":null,"is_yes_no":false},"bounds":{"below":0.35826668826736546,"above":0.35826668826736546,"spread":27.364382213071877,"knots":[27.364382213071877,27.364382213071877,27.364382213071877,27.364382213071877,27.364382213071877],"slopes":[0.0,0.0,0.0,0.0,1.0],"lowest":0.0,"highest":null,"log_scale":false,"scores":[-0.358267,-0.275951,-0.229673,-0.225943,-0.221828,-0.217422,-0.187937,-0.163209,-0.163099,-0.155876,-0.11812,-0.114719,-0.112526,-0.106696,-0.106503,-0.10018,-0.0964112,-0.0835066,-0.075372,-0.0658762,-0.0552645,-0.0505907,-0.0453211,-0.0172063,0.00190128,0.00557764,0.00605231,0.0232595,0.0237283,0.0293513,0.0675638,0.0697383,0.0707717,0.0778288,0.0986997,0.100946,0.118065,0.12624,0.133366,0.155744,0.156167,0.161484,0.191598,0.23689,0.253609,0.274294,0.286924,0.309796,0.369154]},"widening":{"missing":{"x":0.0,"z":0.0,"team":0.0},"correlation":0.0,"outside":{"x":{"low":-2.7950000000000004,"high":12.905000000000001,"logged":false,"per_unit":1.4106560124350442,"farthest":7850000000.000001},"z":{"low":-2.3850000000000002,"high":7.4350000000000005,"logged":false,"per_unit":2.0994794579464346,"farthest":4910000000.0}},"unseen":{"team":0.7381408886149965},"pooled":0.0,"borrowed":[]},"training_mean":28.539591836734694},"choice":{"algorithm":"boosting","settings":{"max_leaf_nodes":3,"max_depth":20,"learning_rate":0.075,"min_samples_leaf":1,"max_features":0.3,"subsample":0.7,"l2_regularization":10.0,"max_iter":4},"logged":false,"clipped":false,"parts":[]},"options":{"table":"sales","key":["id"],"time":"none","segment":null,"where":null,"target":"y","features":["x","z","team"],"exclude":[],"algorithm":"boosting","degree":null,"no_intercept":false,"param":{"max_iter":4,"max_leaf_nodes":3},"sorted":[],"categorical":["team"],"derive":{},"log":[],"missing":"impute","outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"holdout","level":0.95,"seed":0,"entity":null,"family":"tweedie","exposure":null,"positive":null,"outcomes":[],"absorb":[],"robust":false,"cluster":[],"reference":{},"interact":[]},"columns":[{"name":"id","type":"bigint","kind":"integer"},{"name":"code","type":"text","kind":"text"},{"name":"day","type":"date","kind":"date"},{"name":"x","type":"double precision","kind":"number"},{"name":"z","type":"double precision","kind":"number"},{"name":"team","type":"text","kind":"text"},{"name":"flag","type":"boolean","kind":"boolean"},{"name":"price","type":"text","kind":"text"},{"name":"w","type":"bigint","kind":"integer"},{"name":"y","type":"double precision","kind":"number"},{"name":"claims","type":"bigint","kind":"integer"},{"name":"won","type":"boolean","kind":"boolean"},{"name":"wave","type":"double precision","kind":"number"}],"origin":{"table":{"catalog":null,"schema":"public","name":"sales"},"split":{"hashed":["id"],"seed":0,"fraction":0.2,"test_where":null,"time":null,"test_after":null,"fold_ends":[],"for_null_key":[],"last_id":60,"last_time":null,"unit":"row","time_window":null,"long_keys":true},"load_id":null,"holdout_model":null}}'),
	('kernel', 1, 1799530145014864, 0, '{"format":1,"model":{"inputs":[{"name":"x","use":"number","typical":5.136304347826088,"span":[1.13,8.98],"window":null},{"name":"z","use":"number","typical":2.8093877551020405,"span":[0.07,4.98],"window":null}],"preparation":{"numbers":[{"name":"x","input":"x","fill":5.136304347826086,"centre":5.136304347826086,"scale":0.42948056446471167,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[],"factors":[]},{"name":"z","input":"z","fill":2.8093877551020405,"centre":2.8093877551020405,"scale":0.6163751685545102,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[],"factors":[]}],"levels":[],"sorted":[],"exposure":null,"absorbed":[]},"form":{"kind":"kernels","base":-0.15944595710598858,"gamma":0.25,"centres":[[-1.435,0.608],[1.066,0.245],[1.241,-0.707],[1.378,0.574]],"weights":[-2.2433233347549635,-0.43058251486156174,2.0875318763700057,0.594733430175814],"scales":[0.864,0.503]},"target":{"family":"gaussian","centre":29.0,"scale":0.25,"log":false,"smearing":1.0,"limits":null,"possible":null,"is_yes_no":false},"bounds":{"below":4.929281987675772,"above":4.929281987675772,"spread":1.0,"knots":[22.642940631895804,22.642940631895804,22.642940631895804,22.642940631895804,22.642940631895804],"slopes":[0.0,0.0,0.0,0.0,0.0],"lowest":0.0,"highest":null,"log_scale":false,"scores":[-4.92928,-3.95212,-3.61159,-3.50482,-3.1666,-2.89324,-2.41294,-2.30062,-2.13454,-2.0501,-1.93243,-1.90754,-1.85457,-1.73358,-1.69672,-1.44727,-1.3912,-1.13275,-1.09025,-0.944598,-0.856762,-0.740389,-0.700942,-0.453691,-0.391185,-0.364694,-0.236851,-0.154561,-5.49113e-16,0.0,0.0,0.127387,0.19268,0.194616,0.745564,1.0068,1.23388,1.42901,1.76126,1.79316,1.81177,1.86732,2.02833,2.67626,2.91641,3.67492,4.18803,4.5077,4.94722]},"widening":{"missing":{"x":8.864536097774687,"z":3.6339732314539357},"correlation":0.0,"outside":{"x":{"low":-2.7950000000000004,"high":12.905000000000001,"logged":false,"per_unit":3.931641880375873,"farthest":7850000000.000001},"z":{"low":-2.3850000000000002,"high":7.4350000000000005,"logged":false,"per_unit":2.0704842771157503,"farthest":4910000000.0}},"unseen":{},"pooled":0.0,"borrowed":[]},"training_mean":28.539591836734694},"choice":{"algorithm":"kernel-ridge","settings":{"centres":4,"gamma":0.25,"alpha":0.1},"logged":false,"clipped":false,"parts":[]},"options":{"table":"sales","key":["id"],"time":"none","segment":null,"where":null,"target":"y","features":["x","z"],"exclude":[],"algorithm":"kernel-ridge","degree":null,"no_intercept":false,"param":{"centres":4},"sorted":[],"categorical":[],"derive":{},"log":[],"missing":"impute","outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"holdout","level":0.95,"seed":0,"entity":null,"family":"gaussian","exposure":null,"positive":null,"outcomes":[],"absorb":[],"robust":false,"cluster":[],"reference":{},"interact":[]},"columns":[{"name":"id","type":"bigint","kind":"integer"},{"name":"code","type":"text","kind":"text"},{"name":"day","type":"date","kind":"date"},{"name":"x","type":"double precision","kind":"number"},{"name":"z","type":"double precision","kind":"number"},{"name":"team","type":"text","kind":"text"},{"name":"flag","type":"boolean","kind":"boolean"},{"name":"price","type":"text","kind":"text"},{"name":"w","type":"bigint","kind":"integer"},{"name":"y","type":"double precision","kind":"number"},{"name":"claims","type":"bigint","kind":"integer"},{"name":"won","type":"boolean","kind":"boolean"},{"name":"wave","type":"double precision","kind":"number"}],"origin":{"table":{"catalog":null,"schema":"public","name":"sales"},"split":{"hashed":["id"],"seed":0,"fraction":0.2,"test_where":null,"time":null,"test_after":null,"fold_ends":[],"for_null_key":[],"last_id":60,"last_time":null,"unit":"row","time_window":null,"long_keys":true},"load_id":null,"holdout_model":null}}'),
	('blend', 1, 1799530147166390, 0, '{"format":1,"model":{"inputs":[{"name":"x","use":"number","typical":5.136304347826088,"span":[1.13,8.98],"window":null},{"name":"z","use":"number","typical":2.8093877551020405,"span":[0.07,4.98],"window":null}],"parts":[{"share":0.36,"preparation":{"numbers":[{"name":"x","input":"x","fill":5.136304347826086,"centre":5.136304347826086,"scale":0.42948056446471167,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[],"factors":[]},{"name":"z","input":"z","fill":2.8093877551020405,"centre":2.8093877551020405,"scale":0.6163751685545102,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[],"factors":[]}],"levels":[],"sorted":[],"exposure":null,"absorbed":[]},"form":{"kind":"kernels","base":-5.892398532744233,"gamma":0.25,"centres":[[-1.382,0.033],[-1.333,0.72],[-1.313,-0.867],[-1.264,-1.003],[-1.195,-0.959],[-1.054,-1.006],[-1.013,-0.092],[-0.94,-0.25],[-0.799,-0.22],[-0.768,-0.981],[-0.682,-0.668],[-0.599,0.709],[-0.571,0.728],[-0.54,-0.606],[-0.499,0.36],[-0.495,0.665],[-0.368,0.316],[-0.354,0.746],[-0.347,-0.543],[-0.261,-0.187],[-0.185,0.676],[-0.085,-0.76],[0.0,0.096],[0.0,0.107],[0.0,0.555],[0.022,0.772],[0.067,0.797],[0.212,0.441],[0.246,-0.665],[0.27,-0.272],[0.294,0.68],[0.332,-0.29],[0.36,0.412],[0.367,0.309],[0.422,-0.059],[0.463,-0.823],[0.588,0.698],[0.77,-0.911],[0.819,-0.485],[0.826,0.125],[0.939,-0.224],[0.991,0.29],[1.029,-0.044],[1.029,0.753],[1.091,0.202],[1.15,0.603],[1.153,-0.837],[1.281,0.68],[1.326,0.276]],"weights":[813.3928074436461,-202.07912758518003,895.0147477238477,-1499.800078783233,562.5596993440726,91.15616675070294,-1039.0779774930843,-994.1703242525359,-1134.6012756576183,-354.6202871785608,1980.1965678826223,55.997641048825066,-384.2357931897218,1027.4123879714716,1536.623955371354,755.117890864754,798.5251753995665,-675.2740747319796,172.73107423551684,-987.8756315978371,168.02226967999565,-1391.3045396203906,-526.2434031899533,-515.0380036134181,248.3971757971001,-387.8599461812962,-390.34549324024835,-178.64017691491006,-25.097622367537735,664.210708025454,159.78387933699554,837.4836300696567,-276.07449974766365,-277.25622097532647,468.61138234756476,-572.2774532492299,501.8992951885987,944.3374821649959,-54.4729106798641,90.91293776851103,-551.314280318786,-27.057367856671025,-486.1794490530099,311.82724404548884,8.987009131277738,-158.66525181076543,-246.5273925261445,-481.27021057811,727.6396071043575],"scales":[0.803,0.596]},"target":{"family":"gaussian","centre":32.0,"scale":0.125,"log":false,"smearing":1.0,"limits":null,"possible":[0.0,1e+60],"is_yes_no":false}},{"share":0.28,"preparation":{"numbers":[{"name":"x","input":"x","fill":5.136304347826086,"centre":5.0,"scale":0.5,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[],"factors":[]},{"name":"z","input":"z","fill":2.8093877551020405,"centre":3.0,"scale":0.5,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[],"factors":[]}],"levels":[],"sorted":[],"exposure":null,"absorbed":[]},"form":{"kind":"splines","line":{"kind":"terms","degree":1,"weights":[0.053107111407605365,0.5590286427184952,1.3626713435582356],"groups":null},"bends":[{"number":0,"knot":-0.46499999999999986,"above":false,"weight":-0.0331211193912941},{"number":0,"knot":0.5899999999999999,"above":true,"weight":-0.10913340793301085},{"number":1,"knot":-0.43500000000000005,"above":false,"weight":-2.025709381280474},{"number":1,"knot":0.395,"above":true,"weight":-2.4474848404638294}]},"target":{"family":"gaussian","centre":32.0,"scale":0.125,"log":false,"smearing":1.0,"limits":[-70.24,133.60999999999999],"possible":[0.0,1e+60],"is_yes_no":false}},{"share":0.22,"preparation":{"numbers":[{"name":"x","input":"x","fill":5.136304347826086,"centre":0.0,"scale":0.5,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[],"factors":[]},{"name":"z","input":"z","fill":2.8093877551020405,"centre":0.0,"scale":0.5,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[],"factors":[]}],"levels":[],"sorted":[],"exposure":null,"absorbed":[]},"form":{"kind":"trees","base":0.0,"trees":[{"number":[0,1,0,0,0,0,1,0,1,0,1,1,1,-1,1,-1,0,1,1,0,-1,0,0,1,-1,0,-1,-1,-1,-1,1,1,-1,-1,-1,-1,-1,0,1,-1,1,-1,-1,1,-1,-1,-1,-1,1,0,-1,-1,-1,-1,-1,-1,-1,0,0,1,1,1,0,-1,1,0,1,1,-1,1,0,-1,-1,1,-1,-1,-1,-1,1,-1,-1,1,-1,0,-1,-1,-1,-1,-1,0,-1,-1,-1,0,-1,-1,-1],"value":[1.8963689208030698,1.7155215144157407,4.356216669082642,2.5786019563674927,4.4458935260772705,2.559729218482971,2.3789895772933956,2.299229502677917,1.7983751893043518,1.2082915902137756,2.1906358003616333,0.7903767526149749,2.4420951604843135,0.009947916666666648,2.325232863426208,0.02270833333333333,2.6352001428604126,0.10028503462672232,0.9886950552463531,1.6514087319374084,-0.05489583333333333,2.169989943504333,2.3692718744277954,2.146586060523987,-0.03875000000000001,1.5724570155143736,-0.0063020833333333375,-0.032499999999999994,-0.013750000000000004,-0.009322916666666662,2.3906556367874146,2.379711031913757,-0.0027604166666666727,-0.021354166666666674,-0.04140625,-0.012083333333333335,0.0024999999999999836,0.7593736350536345,0.3491910248994827,-0.049375,0.09167357906699179,-0.02536458333333334,-0.03354166666666667,1.5371225476264954,0.023072916666666665,0.024218749999999994,0.03286458333333334,-0.037187500000000005,1.2918915152549741,1.184708774089813,-0.025312499999999998,-0.039635416666666666,-0.060625000000000005,-0.0024479166666666607,-0.006093750000000009,0.056562499999999995,0.05343749999999999,3.1302601099014282,4.1016294956207275,1.2586967349052427,1.8821131587028501,1.0967187285423277,3.2353109121322627,5.208333333332297e-05,0.6406024992465973,3.077685713768005,1.953486621379852,0.16507663577795026,0.010052083333333331,2.2354201078414913,3.1260911226272583,0.037708333333333344,0.05734374999999999,1.9293752312660217,0.01734374999999999,0.015520833333333317,0.044270833333333336,0.03880208333333335,0.27449382841587067,0.015572916666666678,0.006510416666666667,1.6166732907295227,0.031093749999999993,3.895031332969665,0.044791666666666674,0.03369791666666666,0.02635416666666668,0.030364583333333323,0.03682291666666667,3.006194233894348,-0.014479166666666673,-0.020104166666666663,-0.002552083333333325,2.0384529829025264,-0.010677083333333337,0.00588541666666668,-0.028385416666666663],"left":[1,9,3,5,55,7,11,21,43,17,13,57,15,-1,29,-1,35,37,19,25,-1,23,53,93,-1,27,-1,-1,-1,-1,31,33,-1,-1,-1,-1,-1,39,47,-1,41,-1,-1,45,-1,-1,-1,-1,49,51,-1,-1,-1,-1,-1,-1,-1,63,59,61,71,89,65,-1,67,69,81,77,-1,79,73,-1,-1,75,-1,-1,-1,-1,85,-1,-1,83,-1,87,-1,-1,-1,-1,-1,91,-1,-1,-1,95,-1,-1,-1],"right":[2,10,4,6,56,8,12,22,44,18,14,58,16,-1,30,-1,36,38,20,26,-1,24,54,94,-1,28,-1,-1,-1,-1,32,34,-1,-1,-1,-1,-1,40,48,-1,42,-1,-1,46,-1,-1,-1,-1,50,52,-1,-1,-1,-1,-1,-1,-1,64,60,62,72,90,66,-1,68,70,82,78,-1,80,74,-1,-1,76,-1,-1,-1,-1,86,-1,-1,84,-1,88,-1,-1,-1,-1,-1,92,-1,-1,-1,96,-1,-1,-1]},{"number":[1,1,0,0,0,0,0,0,0,0,0,1,0,1,1,0,1,0,-1,0,1,-1,0,1,1,0,0,1,1,-1,0,1,-1,0,-1,-1,-1,-1,-1,-1,-1,-1,0,-1,-1,-1,-1,0,-1,-1,0,0,1,-1,1,-1,-1,1,-1,-1,1,-1,-1,1,-1,-1,-1,-1,-1,0,-1,-1,-1,-1,1,-1,-1,-1,1,-1,-1,-1,-1,0,-1,1,0,-1,0,-1,0,1,-1,-1,-1,-1,-1],"value":[1.5187360644340513,0.6684043109416961,3.8389171361923213,1.7184757590293882,4.190960645675658,0.6723957359790802,2.187841534614563,2.048394083976745,2.851376891136169,4.030956029891967,4.395530939102173,2.1763049364089966,2.9516781568527217,1.7774953246116636,2.427749276161194,4.179805040359497,0.8710816204547882,2.2104409933090206,0.03369791666666666,2.0214384794235225,0.2024597004055977,0.010052083333333331,1.3274034857749937,1.3711486458778381,1.1880698800086975,2.4039489030838013,4.0505897998809814,1.1139693856239319,1.0565951466560364,0.03880208333333335,3.1114305257797237,0.44807724654674524,0.02635416666666668,1.130130112171173,-0.025312499999999998,-0.039635416666666666,-0.060625000000000005,-0.04140625,-0.021354166666666674,0.01734374999999999,0.03682291666666667,0.044791666666666674,4.142841577529907,-0.05489583333333333,-0.03875000000000001,0.02270833333333333,0.037708333333333344,2.0061825513839717,-0.010677083333333337,0.015572916666666678,3.3342806100845337,3.0407751798629756,2.1530715227127075,0.006510416666666667,1.9593448042869566,0.015520833333333317,0.044270833333333336,2.234397530555725,0.00588541666666668,0.009947916666666648,2.368811249732971,-0.009322916666666662,-0.0027604166666666727,1.5472916960716245,0.023072916666666665,0.024218749999999994,0.03286458333333334,-0.006093750000000009,5.208333333332297e-05,3.045140147209167,-0.014479166666666673,-0.020104166666666663,-0.002552083333333325,-0.0024479166666666607,2.4595769643783565,-0.012083333333333335,0.0024999999999999836,0.05734374999999999,2.258752465248108,0.05343749999999999,0.056562499999999995,0.030364583333333323,0.031093749999999993,1.0388900637626646,-0.028385416666666663,0.04404886625707149,1.170877993106842,-0.049375,0.6803037226200104,-0.02536458333333334,1.6783606410026548,0.3177137225866317,-0.0063020833333333375,-0.032499999999999994,-0.013750000000000004,-0.037187500000000005,-0.03354166666666667],"left":[1,15,3,5,9,37,7,47,11,41,77,13,49,63,73,17,21,19,-1,83,29,-1,23,33,25,27,39,43,69,-1,31,67,-1,35,-1,-1,-1,-1,-1,-1,-1,-1,45,-1,-1,-1,-1,57,-1,-1,51,53,81,-1,55,-1,-1,59,-1,-1,61,-1,-1,65,-1,-1,-1,-1,-1,71,-1,-1,-1,-1,75,-1,-1,-1,79,-1,-1,-1,-1,85,-1,87,89,-1,95,-1,91,93,-1,-1,-1,-1,-1],"right":[2,16,4,6,10,38,8,48,12,42,78,14,50,64,74,18,22,20,-1,84,30,-1,24,34,26,28,40,44,70,-1,32,68,-1,36,-1,-1,-1,-1,-1,-1,-1,-1,46,-1,-1,-1,-1,58,-1,-1,52,54,82,-1,56,-1,-1,60,-1,-1,62,-1,-1,66,-1,-1,-1,-1,-1,72,-1,-1,-1,-1,76,-1,-1,-1,80,-1,-1,-1,-1,86,-1,88,90,-1,96,-1,92,94,-1,-1,-1,-1,-1]},{"number":[1,1,1,1,1,1,1,0,0,1,0,1,0,-1,0,-1,0,-1,0,1,1,0,1,-1,-1,-1,-1,0,-1,1,-1,-1,0,1,1,-1,-1,-1,-1,1,-1,-1,0,-1,1,-1,1,-1,-1,-1,-1,-1,-1,0,1,-1,1,1,0,-1,0,-1,-1,-1,-1,1,-1,-1,-1,-1,-1,1,1,-1,-1,0,-1,1,1,1,0,1,-1,-1,1,1,-1,-1,-1,-1,-1,1,-1,-1,1,-1,-1],"value":[1.4252365231513977,0.8245624601840973,2.4281421899795532,0.5917529761791228,1.02679044008255,2.0698107481002803,2.447195410728454,3.7937768697738643,2.256452202796936,2.354776978492737,2.4480599164962764,1.7144513726234436,4.426788091659545,-0.0024479166666666607,2.5927377939224243,0.02270833333333333,2.648299098014831,-0.002552083333333325,3.432849287986755,1.244981586933136,1.100873053073883,2.6965032815933228,1.305474579334259,-0.039635416666666666,0.01734374999999999,-0.014479166666666673,0.03682291666666667,1.7773306965827942,-0.020104166666666663,1.082215130329132,-0.03875000000000001,0.023072916666666665,4.08415389060974,2.3301087617874146,2.3146046400070186,0.006510416666666667,0.031093749999999993,-0.012083333333333335,0.0024999999999999836,1.6935006976127622,0.05343749999999999,-0.009322916666666662,1.294403612613678,-0.04140625,2.3857418298721313,-0.021354166666666674,2.414897799491882,-0.0027604166666666727,-0.010677083333333337,0.037708333333333344,0.044791666666666674,-0.060625000000000005,-0.05489583333333333,1.920337378978729,1.877469480037689,-0.025312499999999998,1.558040201663971,1.8295869231224058,2.275436043739319,0.009947916666666648,3.0804122686386104,0.015572916666666678,0.044270833333333336,0.015520833333333317,0.00588541666666668,1.5496976971626282,0.030364583333333323,0.024218749999999994,0.03286458333333334,0.05734374999999999,0.056562499999999995,0.5783474743366241,0.6799475848674773,-0.028385416666666663,0.010052083333333331,2.0907965898513794,-0.0063020833333333375,0.03705346770584583,0.3235849291086197,0.2669923156499862,2.5681799650192256,0.18389318138360977,0.02635416666666668,-0.02536458333333334,0.334536001086235,0.2209605202078819,-0.013750000000000004,-0.006093750000000009,5.208333333332297e-05,0.03880208333333335,0.03369791666666666,0.06330343708395957,-0.037187500000000005,-0.049375,0.07838354632258414,-0.032499999999999994,-0.03354166666666667],"left":[1,3,5,71,17,7,15,11,9,41,13,53,39,-1,31,-1,37,-1,19,21,25,27,23,-1,-1,-1,-1,29,-1,51,-1,-1,33,35,69,-1,-1,-1,-1,49,-1,-1,43,-1,45,-1,47,-1,-1,-1,-1,-1,-1,55,57,-1,65,63,59,-1,61,-1,-1,-1,-1,67,-1,-1,-1,-1,-1,75,73,-1,-1,77,-1,83,79,81,87,89,-1,-1,85,91,-1,-1,-1,-1,-1,93,-1,-1,95,-1,-1],"right":[2,4,6,72,18,8,16,12,10,42,14,54,40,-1,32,-1,38,-1,20,22,26,28,24,-1,-1,-1,-1,30,-1,52,-1,-1,34,36,70,-1,-1,-1,-1,50,-1,-1,44,-1,46,-1,48,-1,-1,-1,-1,-1,-1,56,58,-1,66,64,60,-1,62,-1,-1,-1,-1,68,-1,-1,-1,-1,-1,76,74,-1,-1,78,-1,84,80,82,88,90,-1,-1,86,92,-1,-1,-1,-1,-1,94,-1,-1,96,-1,-1]},{"number":[0,0,0,1,1,-1,0,-1,0,1,0,-1,1,0,-1,-1,-1,1,0,0,1,1,-1,-1,0,0,1,0,-1,-1,-1,-1,-1,0,1,1,0,1,-1,1,-1,-1,1,-1,-1,1,-1,-1,-1,-1,1,0,0,-1,1,-1,-1,0,1,-1,0,-1,-1,-1,0,1,-1,-1,-1,0,1,-1,0,-1,-1,-1,1,-1,1,-1,-1,0,-1,-1,1,-1,-1,1,1,1,-1,-1,-1,-1,1,-1,-1],"value":[1.447744309902191,0.588808685541153,2.3421159982681274,0.42598734796047205,0.49935059249401087,-0.032499999999999994,1.5911552309989927,-0.025312499999999998,0.9554390013217926,2.0744780302047725,1.0465599894523618,-0.02536458333333334,1.1127511858940122,1.264712631702423,-0.039635416666666666,-0.060625000000000005,-0.05489583333333333,0.3441747575998306,3.9649749994277954,3.465111136436462,2.0694743394851685,0.23605792969465253,-0.006093750000000009,0.03880208333333335,3.499029278755188,2.726473212242126,1.5124267935752866,3.7638202905654907,0.030364583333333323,0.010052083333333331,-0.014479166666666673,0.02635416666666668,0.03369791666666666,2.648952603340149,1.147709786891937,0.6031987965106964,3.094473958015442,2.1837314367294307,0.0024999999999999836,1.7551657557487486,-0.012083333333333335,5.208333333332297e-05,1.0115150809288023,-0.002552083333333325,-0.020104166666666663,1.538914978504181,0.023072916666666665,0.024218749999999994,0.03286458333333334,-0.013750000000000004,1.2918562293052671,1.8551178574562073,2.0534716844558716,-0.0063020833333333375,0.8234791457653045,-0.028385416666666663,-0.03875000000000001,1.7299249768257141,2.3352586030960083,-0.021354166666666674,1.7887977957725523,-0.0024479166666666607,-0.010677083333333337,-0.0027604166666666727,1.8518131375312805,2.2179447412490845,0.00588541666666668,0.009947916666666648,-0.009322916666666662,4.051499128341674,2.2348312139511104,0.05734374999999999,4.282746076583861,0.02270833333333333,0.056562499999999995,0.044791666666666674,1.5890546441078186,0.03682291666666667,1.6818415522575376,0.037708333333333344,0.05343749999999999,0.687860518693924,-0.04140625,-0.037187500000000005,0.09552012011408804,-0.049375,-0.03354166666666667,2.2028163671493526,1.6733686327934263,1.971659004688263,0.006510416666666667,0.044270833333333336,0.015572916666666678,0.01734374999999999,1.9115003943443296,0.015520833333333317,0.031093749999999993],"left":[1,7,3,5,17,-1,49,-1,9,81,11,-1,13,15,-1,-1,-1,21,19,25,69,23,-1,-1,31,33,27,29,-1,-1,-1,-1,-1,37,35,41,87,39,-1,45,-1,-1,43,-1,-1,47,-1,-1,-1,-1,51,53,57,-1,55,-1,-1,59,61,-1,63,-1,-1,-1,65,67,-1,-1,-1,75,71,-1,73,-1,-1,-1,77,-1,79,-1,-1,83,-1,-1,85,-1,-1,89,93,91,-1,-1,-1,-1,95,-1,-1],"right":[2,8,4,6,18,-1,50,-1,10,82,12,-1,14,16,-1,-1,-1,22,20,26,70,24,-1,-1,32,34,28,30,-1,-1,-1,-1,-1,38,36,42,88,40,-1,46,-1,-1,44,-1,-1,48,-1,-1,-1,-1,52,54,58,-1,56,-1,-1,60,62,-1,64,-1,-1,-1,66,68,-1,-1,-1,76,72,-1,74,-1,-1,-1,78,-1,80,-1,-1,84,-1,-1,86,-1,-1,90,94,92,-1,-1,-1,-1,96,-1,-1]},{"number":[1,1,1,1,0,1,1,1,1,1,0,1,1,0,1,1,0,0,-1,0,-1,1,-1,1,0,1,0,0,-1,-1,-1,1,0,1,1,-1,-1,-1,-1,-1,1,0,0,0,-1,0,1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,1,-1,-1,-1,-1,-1,0,-1,1,1,-1,-1,1,-1,0,-1,1,0,-1,1,-1,-1,-1,-1,0,-1,1,-1,1,-1,-1,-1,1,-1,-1,-1,-1,-1,-1,-1],"value":[1.3076271414756773,0.38617013394832606,1.8153391480445862,1.7819828391075132,4.065919637680053,2.1867989301681514,2.272299170494079,2.1501952409744263,2.3692480325698853,0.31952889263629913,3.2225865125656123,1.0686004757881165,0.9967470467090607,2.9404772520065303,1.1424046158790588,2.3495396375656123,3.8282111883163448,2.144044756889343,0.02270833333333333,2.3372720479965206,0.031093749999999993,1.6688578724861145,0.044791666666666674,1.5176731944084165,4.399408578872681,1.4163507819175718,3.4246748685836788,3.5257774591445923,-0.025312499999999998,0.010052083333333331,-0.014479166666666673,2.3941503763198853,2.635044932365417,2.383015275001526,2.402385592460632,-0.021354166666666674,-0.04140625,0.01734374999999999,0.03682291666666667,-0.05489583333333333,1.2739234566688538,2.3481405973434444,2.9973307847976685,1.7076308131217954,5.208333333332297e-05,1.2385296225547788,0.6144501864910125,-0.060625000000000005,-0.013750000000000004,-0.0063020833333333375,-0.028385416666666663,-0.020104166666666663,-0.002552083333333325,0.037708333333333344,0.05343749999999999,-0.012083333333333335,0.0024999999999999836,2.3155153989791866,0.006510416666666667,-0.0027604166666666727,-0.010677083333333337,-0.009322916666666662,-0.0024479166666666607,2.875395894050598,0.023072916666666665,1.9384697079658508,1.914997160434723,0.015520833333333317,0.044270833333333336,1.889033496379852,0.015572916666666678,1.568526804447174,-0.006093750000000009,0.18304368108510968,3.558035969734192,0.02635416666666668,0.2507715970277786,0.03880208333333335,0.03369791666666666,0.00588541666666668,0.009947916666666648,1.1003778576850891,-0.037187500000000005,0.05013477616012096,-0.032499999999999994,0.03585605882108211,-0.03354166666666667,-0.02536458333333334,-0.049375,1.5378405451774595,0.030364583333333323,0.024218749999999994,0.03286458333333334,-0.03875000000000001,-0.039635416666666666,0.05734374999999999,0.056562499999999995],"left":[1,9,3,21,5,7,95,63,15,71,11,13,29,41,39,19,17,31,-1,57,-1,23,-1,25,53,27,89,37,-1,-1,-1,33,55,35,59,-1,-1,-1,-1,-1,93,43,51,45,-1,47,49,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,61,-1,-1,-1,-1,-1,65,-1,69,67,-1,-1,79,-1,73,-1,81,75,-1,77,-1,-1,-1,-1,83,-1,85,-1,87,-1,-1,-1,91,-1,-1,-1,-1,-1,-1,-1],"right":[2,10,4,22,6,8,96,64,16,72,12,14,30,42,40,20,18,32,-1,58,-1,24,-1,26,54,28,90,38,-1,-1,-1,34,56,36,60,-1,-1,-1,-1,-1,94,44,52,46,-1,48,50,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,62,-1,-1,-1,-1,-1,66,-1,70,68,-1,-1,80,-1,74,-1,82,76,-1,78,-1,-1,-1,-1,84,-1,86,-1,88,-1,-1,-1,92,-1,-1,-1,-1,-1,-1,-1]},{"number":[1,1,1,0,1,1,-1,0,1,0,0,-1,0,0,0,1,0,1,0,0,0,1,1,-1,0,-1,1,1,0,-1,-1,-1,-1,-1,-1,-1,-1,1,1,-1,-1,1,-1,0,-1,-1,-1,1,0,-1,1,1,0,0,-1,-1,1,-1,-1,-1,-1,-1,-1,-1,1,-1,-1,1,-1,-1,-1,-1,-1,1,0,-1,-1,1,1,0,-1,0,0,-1,-1,-1,0,-1,-1,-1,-1,1,1,-1,-1,-1,-1],"value":[1.7408376336097717,0.13244209438562393,2.413643479347229,1.1713683009147642,1.6371803879737854,0.9300856292247771,0.037708333333333344,3.8564826250076294,2.427560687065124,0.7194717824459075,4.4177443981170645,-0.04140625,1.952054679393768,1.7179697155952454,2.93205463886261,0.2436564192175865,2.1753307580947876,1.2709317803382874,2.7499347925186157,1.3731995224952698,0.5915987193584441,2.151678919792175,2.2436968088150024,-0.021354166666666674,1.831672728061676,-0.010677083333333337,2.456936001777649,1.8986710906028745,3.0521420240402217,0.015520833333333317,0.044270833333333336,0.006510416666666667,0.031093749999999993,-0.025312499999999998,-0.039635416666666666,-0.060625000000000005,-0.05489583333333333,1.851266801357269,2.2405797243118286,0.044791666666666674,0.05734374999999999,0.07484369352459908,-0.032499999999999994,0.7917056381702423,-0.03354166666666667,-0.049375,-0.02536458333333334,1.2750090956687925,3.268941760063171,-0.03875000000000001,1.539700925350189,1.0548010468482971,3.8214963674545284,2.976171135902405,0.01734374999999999,0.030364583333333323,1.3304677605628967,-0.014479166666666673,0.03682291666666667,-0.020104166666666663,-0.002552083333333325,0.024218749999999994,0.03286458333333334,-0.0027604166666666727,2.0177403688430786,0.009947916666666648,-0.009322916666666662,2.444092869758606,0.0024999999999999836,0.02270833333333333,-0.012083333333333335,0.05343749999999999,0.056562499999999995,0.17041622847318647,3.0306369066238403,0.03880208333333335,-0.037187500000000005,0.5170203149318694,0.5268502533435822,3.2574242353439327,0.010052083333333331,2.264003157615661,1.8944578766822815,-0.0063020833333333375,-0.028385416666666663,-0.013750000000000004,2.642005324363708,0.02635416666666668,0.03369791666666666,-0.006093750000000009,5.208333333332297e-05,1.9828235507011411,2.3119825124740596,0.023072916666666665,-0.0024479166666666607,0.00588541666666668,0.015572916666666678],"left":[1,3,7,41,5,15,-1,9,25,11,37,-1,13,23,21,73,17,19,47,35,33,91,27,-1,63,-1,67,29,31,-1,-1,-1,-1,-1,-1,-1,-1,39,71,-1,-1,43,-1,45,-1,-1,-1,49,51,-1,61,53,55,59,-1,-1,57,-1,-1,-1,-1,-1,-1,-1,65,-1,-1,69,-1,-1,-1,-1,-1,75,77,-1,-1,81,79,87,-1,85,83,-1,-1,-1,89,-1,-1,-1,-1,95,93,-1,-1,-1,-1],"right":[2,4,8,42,6,16,-1,10,26,12,38,-1,14,24,22,74,18,20,48,36,34,92,28,-1,64,-1,68,30,32,-1,-1,-1,-1,-1,-1,-1,-1,40,72,-1,-1,44,-1,46,-1,-1,-1,50,52,-1,62,54,56,60,-1,-1,58,-1,-1,-1,-1,-1,-1,-1,66,-1,-1,70,-1,-1,-1,-1,-1,76,78,-1,-1,82,80,88,-1,86,84,-1,-1,-1,90,-1,-1,-1,-1,96,94,-1,-1,-1,-1]},{"number":[1,0,0,1,1,0,0,0,0,-1,0,-1,1,1,1,0,0,-1,-1,-1,-1,-1,0,1,0,1,0,-1,1,0,0,-1,1,0,-1,-1,-1,-1,-1,1,-1,0,0,1,1,1,0,-1,-1,-1,-1,-1,-1,-1,1,1,0,-1,0,-1,-1,-1,0,-1,-1,1,-1,-1,1,1,-1,-1,-1,-1,0,-1,-1,-1,0,-1,-1,-1,-1,-1,1,0,1,0,-1,-1,-1,0,-1,-1,1,-1,-1],"value":[1.8129028677940366,3.747961163520813,1.889019429683685,0.7916857302188873,0.321621224284172,0.9759221374988556,3.4658032655715942,2.5269287824630733,4.077248811721802,-0.04140625,1.8251721262931822,0.02270833333333333,2.268617272377014,1.9632505774497984,1.9533812403678892,1.7275123000144956,1.846720039844513,0.009947916666666648,-0.009322916666666662,-0.021354166666666674,-0.0027604166666666727,0.00588541666666668,2.25298273563385,0.2897466570138931,1.3349626660346985,1.079071223735809,1.9532348513603208,-0.05489583333333333,1.297285497188568,3.0203932523727413,2.7824422121047974,-0.060625000000000005,1.411174952983856,2.5623763799667354,-0.002552083333333325,-0.03875000000000001,-0.020104166666666663,-0.039635416666666666,-0.025312499999999998,1.5388579964637756,0.01734374999999999,2.5521947145462036,2.3559764623641963,0.22123288363218305,0.2778691500425338,0.5541260540485382,2.615715861320495,0.03880208333333335,0.02635416666666668,0.024218749999999994,0.03286458333333334,-0.010677083333333337,-0.0024479166666666607,0.03369791666666666,1.4186974167823792,0.8241370618343352,3.9099475145339966,0.030364583333333323,4.017844915390014,-0.006093750000000009,5.208333333332297e-05,-0.013750000000000004,1.8731661438941956,-0.0063020833333333375,-0.028385416666666663,0.03896993584930897,-0.037187500000000005,-0.02536458333333334,0.08291410282254219,0.06340605393052101,-0.03354166666666667,-0.049375,-0.032499999999999994,0.010052083333333331,4.055548906326294,-0.014479166666666673,0.03682291666666667,0.044791666666666674,4.3742687702178955,0.037708333333333344,0.05343749999999999,0.05734374999999999,0.056562499999999995,0.015520833333333317,2.172452807426452,2.973445296287536,2.478561520576477,2.74978506565094,0.044270833333333336,0.023072916666666665,0.015572916666666678,2.837129473686218,0.0024999999999999836,-0.012083333333333335,2.3391844034194946,0.006510416666666667,0.031093749999999993],"left":[1,3,5,23,53,9,7,13,11,-1,15,-1,81,21,83,19,17,-1,-1,-1,-1,-1,51,41,25,31,27,-1,29,33,39,-1,37,35,-1,-1,-1,-1,-1,49,-1,43,45,65,47,61,59,-1,-1,-1,-1,-1,-1,-1,55,73,57,-1,77,-1,-1,-1,63,-1,-1,67,-1,-1,69,71,-1,-1,-1,-1,75,-1,-1,-1,79,-1,-1,-1,-1,-1,85,87,91,89,-1,-1,-1,93,-1,-1,95,-1,-1],"right":[2,4,6,24,54,10,8,14,12,-1,16,-1,82,22,84,20,18,-1,-1,-1,-1,-1,52,42,26,32,28,-1,30,34,40,-1,38,36,-1,-1,-1,-1,-1,50,-1,44,46,66,48,62,60,-1,-1,-1,-1,-1,-1,-1,56,74,58,-1,78,-1,-1,-1,64,-1,-1,68,-1,-1,70,72,-1,-1,-1,-1,76,-1,-1,-1,80,-1,-1,-1,-1,-1,86,88,92,90,-1,-1,-1,94,-1,-1,96,-1,-1]},{"number":[0,1,1,-1,1,0,1,0,0,0,1,0,1,0,0,0,0,0,-1,0,0,-1,1,-1,0,-1,-1,0,0,-1,1,0,-1,-1,1,1,0,-1,0,1,-1,-1,-1,-1,1,0,1,1,-1,0,0,-1,-1,-1,-1,-1,-1,0,-1,0,0,1,0,-1,-1,-1,-1,-1,-1,-1,1,-1,0,-1,-1,-1,-1,1,-1,1,-1,-1,-1,-1,0,-1,-1,0,0,-1,-1,-1,-1,-1,-1,-1,-1],"value":[1.1483834385871887,2.2078183889389034,0.11678842827677725,-0.032499999999999994,1.736259877681732,2.9429112672805786,2.418580174446106,1.9284973740577698,3.9204157590866084,1.7633209824562073,1.121345579624176,3.3179420232772823,2.421035408973694,2.848658919334411,3.766050934791565,1.8165186047554016,2.906275629997253,1.2520740628242493,-0.0063020833333333375,2.365000367164612,2.206726431846618,-0.03875000000000001,1.5376315712928772,-0.060625000000000005,1.421563446521759,-0.05489583333333333,-0.013750000000000004,1.736957013607025,2.362311244010925,-0.028385416666666663,0.4376562386751175,1.9549292922019956,0.023072916666666665,0.031093749999999993,1.870203912258148,1.354645550251007,3.976688504219055,-0.014479166666666673,4.221512079238892,1.1657541394233704,0.030364583333333323,-0.021354166666666674,-0.0027604166666666727,-0.010677083333333337,2.4599090814590454,4.201571702957153,2.243156790733337,0.9049976766109465,0.01734374999999999,3.5080195665359497,3.017009615898132,-0.020104166666666663,-0.002552083333333325,0.024218749999999994,0.03286458333333334,0.044791666666666674,0.05343749999999999,0.7181220352649689,-0.04140625,0.6204836070537566,0.9075301587581633,0.07264770194888114,1.066470205783844,-0.049375,-0.03354166666666667,-0.02536458333333334,-0.039635416666666666,-0.025312499999999998,-0.037187500000000005,0.015572916666666678,1.8961427807807922,0.015520833333333317,3.0514696836471553,0.006510416666666667,0.044270833333333336,-0.006093750000000009,5.208333333332297e-05,1.3462701439857483,0.03369791666666666,2.4455035924911495,0.0024999999999999836,0.02270833333333333,-0.012083333333333335,0.02635416666666668,3.741957545280456,0.03880208333333335,0.010052083333333331,1.8477333188056946,2.253899455070495,0.009947916666666648,-0.009322916666666662,0.00588541666666668,-0.0024479166666666607,0.03682291666666667,0.037708333333333344,0.05734374999999999,0.056562499999999995],"left":[1,57,3,-1,5,7,11,9,35,17,19,13,43,15,33,27,69,23,-1,29,21,-1,53,-1,25,-1,-1,41,31,-1,75,87,-1,-1,45,39,37,-1,77,47,-1,-1,-1,-1,79,55,95,49,-1,83,51,-1,-1,-1,-1,-1,-1,59,-1,67,61,63,65,-1,-1,-1,-1,-1,-1,-1,71,-1,73,-1,-1,-1,-1,93,-1,81,-1,-1,-1,-1,85,-1,-1,89,91,-1,-1,-1,-1,-1,-1,-1,-1],"right":[2,58,4,-1,6,8,12,10,36,18,20,14,44,16,34,28,70,24,-1,30,22,-1,54,-1,26,-1,-1,42,32,-1,76,88,-1,-1,46,40,38,-1,78,48,-1,-1,-1,-1,80,56,96,50,-1,84,52,-1,-1,-1,-1,-1,-1,60,-1,68,62,64,66,-1,-1,-1,-1,-1,-1,-1,72,-1,74,-1,-1,-1,-1,94,-1,82,-1,-1,-1,-1,86,-1,-1,90,92,-1,-1,-1,-1,-1,-1,-1,-1]},{"number":[1,-1,0,0,1,1,0,0,0,1,1,0,1,0,0,-1,1,-1,1,1,0,1,-1,1,1,1,1,-1,0,0,0,1,-1,-1,-1,1,-1,-1,-1,1,1,-1,-1,0,-1,1,-1,-1,-1,-1,1,-1,-1,1,0,-1,-1,0,0,-1,-1,1,0,-1,-1,-1,-1,-1,-1,1,1,-1,-1,0,-1,1,1,-1,-1,-1,-1,-1,1,-1,-1,0,1,-1,-1,-1,-1,-1,0,-1,-1,-1,-1],"value":[0.037801077589392655,-0.02536458333333334,1.2762243151664732,1.1195951104164124,1.7356482148170471,1.3074347376823423,3.77881395816803,3.4037765264511104,4.139844179153442,0.7387818992137908,1.5012635588645933,2.4499615430831905,0.8423807919025421,1.6717444062232971,3.987599015235901,0.010052083333333331,1.0153701901435852,-0.002552083333333325,1.1005707383155823,1.0436282753944397,1.7306786179542542,2.385904192924499,0.031093749999999993,2.1008495092391963,2.4538706541061397,2.0033181905746456,2.29542076587677,0.023072916666666665,2.477752566337585,4.051469564437865,4.383471727371216,1.4217951893806458,-0.060625000000000005,0.044791666666666674,0.02270833333333333,2.319703936576843,0.006510416666666667,-0.05489583333333333,-0.03875000000000001,0.4168674498796463,0.5280899703502654,-0.032499999999999994,-0.013750000000000004,3.352094292640686,0.03369791666666666,0.3676809519529342,0.03880208333333335,0.02635416666666668,5.208333333332297e-05,-0.006093750000000009,0.6034422814846038,-0.0063020833333333375,-0.028385416666666663,0.12909654527902603,0.6284647285938263,-0.025312499999999998,-0.04140625,3.888760447502136,3.429418683052063,0.01734374999999999,0.03682291666666667,1.5469637513160706,4.106066942214966,0.024218749999999994,0.03286458333333334,0.030364583333333323,0.037708333333333344,-0.020104166666666663,-0.014479166666666673,0.0674745924770832,0.5692938268184661,-0.049375,-0.03354166666666667,2.2235442399978638,0.015572916666666678,1.8797045350074768,1.9070138335227964,0.015520833333333317,0.044270833333333336,0.00588541666666668,0.009947916666666648,-0.009322916666666662,2.3423351049423213,-0.0024479166666666607,-0.021354166666666674,1.939359128475189,2.476185917854309,-0.012083333333333335,0.0024999999999999836,-0.0027604166666666727,-0.010677083333333337,0.05734374999999999,4.448924779891967,0.056562499999999995,0.05343749999999999,-0.037187500000000005,-0.039635416666666666],"left":[1,-1,3,31,5,9,7,21,29,11,57,13,15,39,43,-1,17,-1,19,67,37,23,-1,25,85,73,27,-1,35,33,91,53,-1,-1,-1,81,-1,-1,-1,41,49,-1,-1,45,-1,47,-1,-1,-1,-1,51,-1,-1,69,55,-1,-1,59,61,-1,-1,63,65,-1,-1,-1,-1,-1,-1,71,95,-1,-1,75,-1,79,77,-1,-1,-1,-1,-1,83,-1,-1,89,87,-1,-1,-1,-1,-1,93,-1,-1,-1,-1],"right":[2,-1,4,32,6,10,8,22,30,12,58,14,16,40,44,-1,18,-1,20,68,38,24,-1,26,86,74,28,-1,36,34,92,54,-1,-1,-1,82,-1,-1,-1,42,50,-1,-1,46,-1,48,-1,-1,-1,-1,52,-1,-1,70,56,-1,-1,60,62,-1,-1,64,66,-1,-1,-1,-1,-1,-1,72,96,-1,-1,76,-1,80,78,-1,-1,-1,-1,-1,84,-1,-1,90,88,-1,-1,-1,-1,-1,94,-1,-1,-1,-1]},{"number":[0,1,0,1,0,0,0,1,0,1,0,1,1,-1,1,0,0,-1,0,1,0,-1,-1,0,1,0,0,1,0,-1,-1,0,1,1,0,-1,0,-1,-1,0,-1,-1,-1,-1,-1,0,-1,-1,-1,-1,-1,-1,-1,0,1,-1,0,-1,-1,-1,-1,1,-1,1,-1,0,-1,-1,-1,1,1,0,0,-1,-1,-1,-1,-1,0,1,-1,1,0,-1,-1,1,-1,-1,-1,-1,-1,-1,1,-1,-1,-1,-1],"value":[1.8439158797264097,0.3543900400400162,2.2912720441818233,2.0902956724166866,3.1360367536544795,2.9808667898178096,3.85867965221405,1.7308734059333801,4.327069997787475,0.29605694115161896,4.451616048812865,2.2295559644699092,1.0697216391563413,-0.002552083333333325,1.9375398755073547,2.546193957328796,2.403524756431579,-0.006093750000000009,2.912588477134704,1.694411814212799,2.9252823591232295,5.208333333332297e-05,-0.020104166666666663,0.9346624314785003,0.6687823832035065,1.72257000207901,1.6087440848350523,1.7489452958106995,1.7357825636863706,-0.021354166666666674,-0.0027604166666666727,0.8275945484638214,0.05974340252578258,1.5378553271293638,2.7063087224960323,0.015520833333333317,3.00124442577362,0.006510416666666667,0.044270833333333336,0.705456405878067,-0.03354166666666667,-0.037187500000000005,-0.049375,0.024218749999999994,0.03286458333333334,3.3554395437240596,0.031093749999999993,0.023072916666666665,0.015572916666666678,-0.013750000000000004,-0.0063020833333333375,-0.02536458333333334,-0.032499999999999994,3.225244164466858,0.1851210221648216,0.03880208333333335,3.7640615701675415,0.010052083333333331,0.030364583333333323,0.01734374999999999,0.02635416666666668,1.373075783252716,-0.04140625,1.2676294445991516,-0.025312499999999998,1.3687534928321838,-0.039635416666666666,-0.060625000000000005,-0.05489583333333333,1.4180638194084165,2.374802947044372,2.089752078056335,1.9232863783836363,-0.028385416666666663,-0.03875000000000001,0.009947916666666648,0.00588541666666668,0.03369791666666666,4.206337690353393,1.6641910672187805,0.05734374999999999,1.1334280371665952,4.094113111495971,-0.014479166666666673,0.03682291666666667,2.3571096658706665,0.037708333333333344,0.044791666666666674,0.02270833333333333,0.056562499999999995,0.05343749999999999,-0.0024479166666666607,2.481358408927917,-0.012083333333333335,0.0024999999999999836,-0.009322916666666662,-0.010677083333333337],"left":[1,23,3,69,5,11,7,45,9,77,89,15,13,-1,35,17,91,-1,19,33,21,-1,-1,31,25,49,27,61,29,-1,-1,39,51,43,47,-1,37,-1,-1,41,-1,-1,-1,-1,-1,53,-1,-1,-1,-1,-1,-1,-1,59,55,-1,57,-1,-1,-1,-1,63,-1,65,-1,67,-1,-1,-1,71,95,73,75,-1,-1,-1,-1,-1,79,81,-1,83,85,-1,-1,87,-1,-1,-1,-1,-1,-1,93,-1,-1,-1,-1],"right":[2,24,4,70,6,12,8,46,10,78,90,16,14,-1,36,18,92,-1,20,34,22,-1,-1,32,26,50,28,62,30,-1,-1,40,52,44,48,-1,38,-1,-1,42,-1,-1,-1,-1,-1,54,-1,-1,-1,-1,-1,-1,-1,60,56,-1,58,-1,-1,-1,-1,64,-1,66,-1,68,-1,-1,-1,72,96,74,76,-1,-1,-1,-1,-1,80,82,-1,84,86,-1,-1,88,-1,-1,-1,-1,-1,-1,94,-1,-1,-1,-1]},{"number":[0,0,0,1,1,1,1,0,0,1,0,1,0,0,-1,-1,-1,-1,0,-1,-1,0,-1,-1,0,-1,-1,-1,-1,0,0,1,1,-1,-1,-1,-1,0,-1,-1,-1,-1,1,-1,-1,0,0,0,0,0,0,0,0,0,1,1,-1,1,0,0,1,1,1,-1,-1,-1,0,-1,-1,1,-1,-1,1,0,-1,-1,-1,-1,0,-1,1,-1,-1,-1,-1,-1,-1,-1,-1,0,-1,-1,-1,-1,1,-1,-1],"value":[1.3056040406227112,1.1703545451164243,1.5823351740837095,0.21326924115419388,1.1044383645057678,1.015598952770233,1.648935258388519,2.2697864770889282,3.715528845787048,0.6225997507572174,3.574104428291321,0.9749399125576018,3.7530208826065063,0.6651689112186432,-0.060625000000000005,-0.0063020833333333375,-0.028385416666666663,0.03880208333333335,3.888922572135925,0.010052083333333331,0.03369791666666666,2.696625828742981,-0.002552083333333325,-0.006093750000000009,3.1132203340530396,5.208333333332297e-05,0.02635416666666668,-0.020104166666666663,-0.014479166666666673,0.6403324902057648,0.9066767990589142,0.0781671069562435,1.2385267615318296,-0.049375,-0.03354166666666667,-0.02536458333333334,-0.039635416666666666,0.5886804163455963,-0.037187500000000005,-0.025312499999999998,-0.04140625,-0.032499999999999994,0.6462673246860504,-0.013750000000000004,-0.05489583333333333,3.5649207830429073,4.162770986557006,2.841943860054016,4.3414671421051025,2.160009503364563,3.916798233985901,2.7673574686050415,3.7725940942764282,3.1773880720138545,1.877540051937103,1.7908418774604797,0.02270833333333333,2.353729605674743,2.584686636924743,1.928387701511383,2.3933166265487666,2.249382376670837,2.480579972267151,0.023072916666666665,-0.0024479166666666607,-0.021354166666666674,2.0175513029098506,-0.012083333333333335,0.0024999999999999836,1.4108968377113342,0.01734374999999999,-0.03875000000000001,1.5382146239280698,2.982768177986145,0.031093749999999993,0.024218749999999994,0.03286458333333334,0.015572916666666678,3.011457800865173,0.006510416666666667,1.932969868183136,0.015520833333333317,0.044270833333333336,-0.0027604166666666727,-0.010677083333333337,0.037708333333333344,0.044791666666666674,0.030364583333333323,0.03682291666666667,1.84767085313797,0.00588541666666668,0.009947916666666648,-0.009322916666666662,0.05734374999999999,2.3201218843460083,0.05343749999999999,0.056562499999999995],"left":[1,13,3,41,5,7,45,9,27,15,11,21,17,29,-1,-1,-1,-1,19,-1,-1,23,-1,-1,25,-1,-1,-1,-1,37,31,33,35,-1,-1,-1,-1,39,-1,-1,-1,-1,43,-1,-1,51,47,49,93,57,53,69,87,73,55,85,-1,59,61,89,65,63,67,-1,-1,-1,83,-1,-1,71,-1,-1,75,77,-1,-1,-1,-1,79,-1,81,-1,-1,-1,-1,-1,-1,-1,-1,91,-1,-1,-1,-1,95,-1,-1],"right":[2,14,4,42,6,8,46,10,28,16,12,22,18,30,-1,-1,-1,-1,20,-1,-1,24,-1,-1,26,-1,-1,-1,-1,38,32,34,36,-1,-1,-1,-1,40,-1,-1,-1,-1,44,-1,-1,52,48,50,94,58,54,70,88,74,56,86,-1,60,62,90,66,64,68,-1,-1,-1,84,-1,-1,72,-1,-1,76,78,-1,-1,-1,-1,80,-1,82,-1,-1,-1,-1,-1,-1,-1,-1,92,-1,-1,-1,-1,96,-1,-1]},{"number":[0,0,1,0,0,1,1,1,1,0,1,0,0,1,1,0,0,0,1,-1,1,0,0,0,-1,-1,-1,1,-1,1,-1,-1,1,0,-1,1,-1,-1,0,-1,-1,-1,-1,0,1,-1,1,-1,-1,1,0,-1,-1,-1,-1,-1,-1,1,1,-1,0,-1,-1,-1,-1,-1,-1,-1,-1,0,-1,-1,-1,0,-1,1,0,-1,1,-1,-1,0,0,0,-1,-1,-1,1,-1,-1,-1,1,-1,1,-1,-1,-1],"value":[0.7144264280796051,0.6140398681163787,1.4122387766838072,1.5788059830665588,3.4717456102371216,0.788155049085617,0.7803296148777008,2.0759650468826294,1.807051122188568,2.446544528007507,2.459844708442688,2.0215348005294795,2.7074142694473267,0.08713560923933981,1.1073935627937317,2.63391649723053,2.2751532793045044,2.443671107292175,0.569792479276657,-0.03875000000000001,1.1537349820137024,3.5652035474777217,3.481135725975036,1.407998979091644,-0.039635416666666666,0.01734374999999999,0.03682291666666667,0.42156244814395905,0.010052083333333331,0.24680797010660172,5.208333333332297e-05,-0.025312499999999998,1.7650676369667053,2.0377324819564815,-0.006093750000000009,0.5679043829441071,-0.028385416666666663,0.03880208333333335,3.8291963338851924,-0.013750000000000004,-0.0063020833333333375,0.02635416666666668,0.03369791666666666,4.137698888778686,2.315192103385925,0.05734374999999999,2.3810557126998897,0.056562499999999995,0.02270833333333333,1.6397349238395689,4.3200438022613525,0.037708333333333344,0.05343749999999999,0.030364583333333323,0.044791666666666674,-0.060625000000000005,-0.05489583333333333,1.5396556258201597,1.8404857516288755,0.015520833333333317,2.9138129949569698,0.015572916666666678,0.044270833333333336,0.024218749999999994,0.03286458333333334,-0.037187500000000005,-0.04140625,0.009947916666666648,0.00588541666666668,2.9962214231491084,-0.014479166666666673,-0.020104166666666663,-0.002552083333333325,2.756487011909485,0.0024999999999999836,2.262814402580261,3.0893639326095577,0.023072916666666665,2.387098670005798,0.006510416666666667,0.031093749999999993,2.098820090293884,2.0763226747512817,1.730518877506256,-0.0024479166666666607,-0.021354166666666674,-0.009322916666666662,2.404819130897522,-0.012083333333333335,-0.0027604166666666727,-0.010677083333333337,0.05016711540520191,-0.03354166666666667,0.03909454308450221,-0.032499999999999994,-0.02536458333333334,-0.049375],"left":[1,31,3,5,7,13,15,9,43,11,73,67,57,91,23,17,19,33,27,-1,21,69,25,55,-1,-1,-1,29,-1,37,-1,-1,65,35,-1,39,-1,-1,41,-1,-1,-1,-1,49,45,-1,47,-1,-1,53,51,-1,-1,-1,-1,-1,-1,63,59,-1,61,-1,-1,-1,-1,-1,-1,-1,-1,71,-1,-1,-1,75,-1,77,79,-1,81,-1,-1,83,87,85,-1,-1,-1,89,-1,-1,-1,93,-1,95,-1,-1,-1],"right":[2,32,4,6,8,14,16,10,44,12,74,68,58,92,24,18,20,34,28,-1,22,70,26,56,-1,-1,-1,30,-1,38,-1,-1,66,36,-1,40,-1,-1,42,-1,-1,-1,-1,50,46,-1,48,-1,-1,54,52,-1,-1,-1,-1,-1,-1,64,60,-1,62,-1,-1,-1,-1,-1,-1,-1,-1,72,-1,-1,-1,76,-1,78,80,-1,82,-1,-1,84,88,86,-1,-1,-1,90,-1,-1,-1,94,-1,96,-1,-1,-1]},{"number":[1,1,1,1,0,1,0,1,1,-1,1,0,0,1,0,1,1,-1,1,0,1,0,0,1,0,1,0,-1,0,0,0,-1,-1,0,-1,-1,-1,-1,-1,-1,0,-1,1,-1,-1,1,0,-1,-1,-1,-1,-1,1,1,-1,-1,-1,-1,1,-1,1,-1,0,0,0,-1,-1,-1,-1,-1,-1,-1,-1,1,0,-1,-1,-1,1,-1,1,0,-1,-1,1,-1,-1,0,-1,-1,-1,-1,-1,-1,0,-1,-1],"value":[1.6738279461860657,1.3814643025398254,2.01242458820343,1.234103500843048,2.3580018281936646,1.9610373377799986,2.218225598335266,2.3660608530044556,2.4504352807998657,-0.025312499999999998,1.5476343035697935,3.7861460447311397,2.653366923332214,2.265891671180725,4.334089517593384,0.29019425809383387,1.2989316582679749,-0.039635416666666666,1.3281131386756897,2.25456440448761,0.6775418817996979,0.752738445997238,3.6665657758712764,0.39712710678577423,1.9647974371910093,1.0815597176551819,2.7953542470932002,-0.03875000000000001,3.7129164934158325,0.7176963984966277,1.1475540995597837,0.01734374999999999,0.03682291666666667,4.101342439651489,0.056562499999999995,0.02270833333333333,0.05734374999999999,-0.012083333333333335,0.0024999999999999836,0.023072916666666665,2.5293346643447876,-0.0024479166666666607,2.3312009572982784,0.006510416666666667,0.031093749999999993,1.0249673724174497,3.855646967887878,0.010052083333333331,-0.014479166666666673,-0.002552083333333325,-0.020104166666666663,-0.009322916666666662,2.4088035821914673,2.3766611814498897,-0.010677083333333337,-0.037187500000000005,-0.049375,0.02635416666666668,0.18121650069952008,0.024218749999999994,1.5533633828163147,-0.006093750000000009,1.8594890236854553,1.6618000864982603,2.787506461143493,-0.028385416666666663,5.208333333332297e-05,-0.013750000000000004,-0.0063020833333333375,-0.060625000000000005,-0.05489583333333333,0.03880208333333335,0.03369791666666666,1.6897072196006773,2.8848172426223755,0.015572916666666678,0.044270833333333336,0.037708333333333344,1.7849671244621275,0.05343749999999999,1.873822033405304,2.628955245018005,0.009947916666666648,0.00588541666666668,1.815910756587982,0.044791666666666674,0.015520833333333317,0.9560430943965911,-0.032499999999999994,-0.03354166666666667,-0.02536458333333334,0.03286458333333334,0.030364583333333323,-0.021354166666666674,0.800668567419052,-0.04140625,-0.0027604166666666727],"left":[1,3,5,15,9,73,7,51,11,-1,59,13,37,39,33,19,17,-1,31,21,23,29,57,61,25,69,27,-1,45,55,87,-1,-1,35,-1,-1,-1,-1,-1,-1,41,-1,43,-1,-1,49,47,-1,-1,-1,-1,-1,53,93,-1,-1,-1,-1,71,-1,91,-1,63,67,65,-1,-1,-1,-1,-1,-1,-1,-1,77,75,-1,-1,-1,79,-1,81,83,-1,-1,85,-1,-1,89,-1,-1,-1,-1,-1,-1,95,-1,-1],"right":[2,4,6,16,10,74,8,52,12,-1,60,14,38,40,34,20,18,-1,32,22,24,30,58,62,26,70,28,-1,46,56,88,-1,-1,36,-1,-1,-1,-1,-1,-1,42,-1,44,-1,-1,50,48,-1,-1,-1,-1,-1,54,94,-1,-1,-1,-1,72,-1,92,-1,64,68,66,-1,-1,-1,-1,-1,-1,-1,-1,78,76,-1,-1,-1,80,-1,82,84,-1,-1,86,-1,-1,90,-1,-1,-1,-1,-1,-1,96,-1,-1]},{"number":[0,1,0,0,0,-1,0,-1,-1,-1,-1,1,0,1,0,0,0,0,0,1,1,0,1,-1,1,0,1,-1,1,0,1,-1,1,-1,0,0,0,-1,1,-1,-1,-1,-1,0,-1,0,-1,-1,-1,0,-1,-1,-1,-1,-1,-1,-1,-1,0,1,0,1,1,0,-1,-1,0,-1,-1,-1,-1,-1,-1,1,-1,1,0,-1,0,1,-1,1,-1,0,-1,-1,-1,0,-1,-1,-1,-1,0,-1,-1,-1,-1],"value":[4.069277048110962,2.2904528379440303,4.251344442367553,4.230506658554076,4.4799554347991934,0.037708333333333344,4.2362425327301025,0.05734374999999999,0.03369791666666666,0.056562499999999995,0.05343749999999999,0.9701776206493377,2.4540604352951045,2.3564656972885127,3.3349891901016235,2.766538023948669,1.3368332982063293,0.6529885828495026,3.674460530281067,0.637533277273178,0.5600505173206329,1.538333237171173,1.3230798840522766,-0.05489583333333333,1.3210075497627258,2.770695090293884,1.4271323084831236,-0.014479166666666673,1.4203975796699524,2.867282509803772,2.413484454154968,-0.03875000000000001,1.0245621800422668,-0.025312499999999998,1.1799595952033997,2.0289031267166138,0.6361949145793914,-0.04140625,2.402068972587585,-0.039635416666666666,-0.060625000000000005,-0.002552083333333325,-0.020104166666666663,3.4663325548171997,0.010052083333333331,3.135025143623352,0.03880208333333335,5.208333333332297e-05,0.02635416666666668,2.6037954092025752,0.006510416666666667,-0.012083333333333335,0.0024999999999999836,0.031093749999999993,0.02270833333333333,-0.009322916666666662,-0.0024479166666666607,0.01734374999999999,2.801642060279846,1.5739473700523374,3.0231815576553345,1.5417942404747007,2.0631524324417114,1.8752627968788147,0.023072916666666665,0.015572916666666678,3.0979562997817993,0.044270833333333336,0.015520833333333317,0.024218749999999994,0.03286458333333334,0.009947916666666648,0.00588541666666668,0.3469798117876053,-0.028385416666666663,0.19100306183099747,1.7545232176780698,-0.013750000000000004,2.104982018470764,0.0888119302690029,-0.037187500000000005,0.06951918080449104,-0.03354166666666667,0.9045705497264861,-0.032499999999999994,-0.049375,-0.02536458333333334,1.7345830798149107,-0.010677083333333337,-0.021354166666666674,-0.0027604166666666727,0.03682291666666667,3.796811461448669,0.030364583333333323,0.044791666666666674,-0.0063020833333333375,-0.006093750000000009],"left":[1,11,3,5,9,-1,7,-1,-1,-1,-1,15,13,35,29,19,17,33,21,73,43,23,27,-1,25,31,57,-1,91,49,53,-1,41,-1,39,55,37,-1,87,-1,-1,-1,-1,45,-1,47,-1,-1,-1,51,-1,-1,-1,-1,-1,-1,-1,-1,59,61,65,69,63,71,-1,-1,67,-1,-1,-1,-1,-1,-1,75,-1,79,77,-1,95,81,-1,83,-1,85,-1,-1,-1,89,-1,-1,-1,-1,93,-1,-1,-1,-1],"right":[2,12,4,6,10,-1,8,-1,-1,-1,-1,16,14,36,30,20,18,34,22,74,44,24,28,-1,26,32,58,-1,92,50,54,-1,42,-1,40,56,38,-1,88,-1,-1,-1,-1,46,-1,48,-1,-1,-1,52,-1,-1,-1,-1,-1,-1,-1,-1,60,62,66,70,64,72,-1,-1,68,-1,-1,-1,-1,-1,-1,76,-1,80,78,-1,96,82,-1,84,-1,86,-1,-1,-1,90,-1,-1,-1,-1,94,-1,-1,-1,-1]},{"number":[0,1,1,0,0,1,0,0,0,1,0,0,0,1,1,-1,0,0,-1,1,0,0,-1,0,1,0,-1,1,0,-1,-1,0,-1,-1,-1,1,0,-1,-1,-1,-1,1,0,-1,-1,1,-1,0,-1,-1,-1,1,-1,-1,-1,-1,-1,0,-1,-1,-1,0,0,-1,-1,-1,0,0,-1,-1,-1,-1,1,-1,-1,-1,0,0,-1,-1,-1,1,0,1,-1,-1,0,-1,1,1,0,-1,-1,-1,-1,-1,-1],"value":[0.9118423163890838,1.2908571362495422,0.8564090430736541,2.4614516496658325,1.7550341486930845,1.892841637134552,2.586277842521667,2.020460486412048,3.1037086248397823,2.374931693077087,4.1950647830963135,4.143971681594849,4.326723337173462,1.1822968125343323,2.3919786214828487,5.208333333332297e-05,3.29239547252655,3.0587164163589478,0.037708333333333344,2.4545539617538448,3.375295519828796,2.2881771326065063,-0.010677083333333337,2.053972840309143,1.5822197794914243,1.8979663252830503,-0.03875000000000001,1.5383947491645813,2.3543266057968135,-0.0024479166666666607,0.023072916666666665,1.2940509915351868,-0.039635416666666666,-0.021354166666666674,-0.0027604166666666727,0.20276043564081192,0.5741533935070037,-0.025312499999999998,-0.04140625,0.024218749999999994,0.03286458333333334,2.0099645853042603,2.6305483579635616,-0.012083333333333335,0.0024999999999999836,1.9262023568153381,0.006510416666666667,3.035792231559753,0.015572916666666678,-0.020104166666666663,-0.002552083333333325,2.067351460456848,0.00588541666666668,0.009947916666666648,-0.009322916666666662,-0.060625000000000005,-0.05489583333333333,0.7916781604290007,-0.037187500000000005,-0.049375,-0.03354166666666667,1.1867862343788147,2.1081777811050415,-0.028385416666666663,-0.006093750000000009,-0.02536458333333334,1.5908933281898499,1.532971441745758,-0.0063020833333333375,-0.032499999999999994,-0.013750000000000004,0.05734374999999999,2.088723540306091,0.05343749999999999,0.056562499999999995,0.02635416666666668,4.230245351791381,3.7359143495559692,0.03369791666666666,0.03880208333333335,0.010052083333333331,1.8450557589530943,3.673477292060852,1.378756582736969,0.044270833333333336,0.031093749999999993,3.871509432792663,0.030364583333333323,1.6239212155342102,1.2738685011863706,4.012563467025756,-0.014479166666666673,0.03682291666666667,0.044791666666666674,0.02270833333333333,0.01734374999999999,0.015520833333333317],"left":[1,35,3,7,5,13,9,61,15,21,11,17,71,31,33,-1,75,19,-1,41,81,23,-1,25,27,51,-1,39,29,-1,-1,55,-1,-1,-1,57,37,-1,-1,-1,-1,45,43,-1,-1,47,-1,49,-1,-1,-1,53,-1,-1,-1,-1,-1,59,-1,-1,-1,65,63,-1,-1,-1,67,69,-1,-1,-1,-1,73,-1,-1,-1,77,79,-1,-1,-1,83,85,95,-1,-1,87,-1,89,91,93,-1,-1,-1,-1,-1,-1],"right":[2,36,4,8,6,14,10,62,16,22,12,18,72,32,34,-1,76,20,-1,42,82,24,-1,26,28,52,-1,40,30,-1,-1,56,-1,-1,-1,58,38,-1,-1,-1,-1,46,44,-1,-1,48,-1,50,-1,-1,-1,54,-1,-1,-1,-1,-1,60,-1,-1,-1,66,64,-1,-1,-1,68,70,-1,-1,-1,-1,74,-1,-1,-1,78,80,-1,-1,-1,84,86,96,-1,-1,88,-1,90,92,94,-1,-1,-1,-1,-1,-1]},{"number":[1,1,1,1,0,1,1,0,1,1,0,1,0,0,0,0,1,1,-1,1,1,-1,-1,1,-1,-1,-1,1,-1,-1,-1,0,1,0,-1,-1,-1,-1,0,-1,0,1,-1,-1,0,0,1,-1,-1,-1,-1,0,-1,-1,-1,1,0,-1,-1,-1,-1,-1,0,1,-1,1,-1,1,-1,-1,-1,0,1,-1,-1,1,1,1,1,-1,-1,0,-1,-1,-1,-1,0,-1,-1,1,-1,-1,-1,1,-1,-1,-1],"value":[2.076533675193786,1.4859322905540464,2.288610577583313,0.24497760087251663,2.159616351127624,2.2160454988479614,2.382069706916809,2.013375639915466,1.6674841046333313,2.3462449312210083,2.3988581895828247,2.399070382118225,3.592230439186096,2.9033168554306026,2.0296045541763306,1.059795796871185,0.35195271670818323,0.0636397711932659,0.03880208333333335,0.2743192762136459,0.5209603011608123,0.023072916666666665,0.05734374999999999,2.4886780977249146,0.02270833333333333,-0.012083333333333335,0.0024999999999999836,2.3872574567794795,-0.010677083333333337,-0.04140625,-0.0027604166666666727,4.070318937301635,2.3698612451553345,2.184272170066833,0.056562499999999995,0.031093749999999993,-0.021354166666666674,-0.009322916666666662,2.3799165487289424,-0.025312499999999998,1.762643754482269,0.7746716439723967,-0.0063020833333333375,-0.013750000000000004,1.3532786965370178,3.5787204504013057,1.742386758327484,-0.0024479166666666607,0.006510416666666667,0.03369791666666666,0.02635416666666668,1.1983371376991272,-0.05489583333333333,-0.039635416666666666,-0.060625000000000005,0.037813453003764146,1.3964006304740904,-0.02536458333333334,-0.049375,0.009947916666666648,0.00588541666666668,0.037708333333333344,4.0242974758148184,1.9851922392845152,0.05343749999999999,1.8412261605262756,0.015572916666666678,1.813748776912689,0.044270833333333336,0.044791666666666674,0.015520833333333317,2.6346915960311885,1.0179906487464905,-0.006093750000000009,5.208333333332297e-05,0.8608705103397369,1.2403858304023743,1.0834677815437317,1.327110707759857,0.01734374999999999,0.03682291666666667,2.409306406974792,-0.002552083333333325,-0.028385416666666663,0.010052083333333331,-0.020104166666666663,3.668122410774231,-0.03875000000000001,-0.014479166666666673,0.18172354251146317,-0.032499999999999994,-0.03354166666666667,-0.037187500000000005,1.5489569306373596,0.030364583333333323,0.024218749999999994,0.03286458333333334],"left":[1,3,5,13,7,21,9,59,45,31,11,27,23,17,15,39,19,55,-1,49,71,-1,-1,25,-1,-1,-1,29,-1,-1,-1,33,35,37,-1,-1,-1,-1,47,-1,41,43,-1,-1,51,93,61,-1,-1,-1,-1,53,-1,-1,-1,57,89,-1,-1,-1,-1,-1,63,65,-1,67,-1,69,-1,-1,-1,73,75,-1,-1,81,77,85,79,-1,-1,83,-1,-1,-1,-1,87,-1,-1,91,-1,-1,-1,95,-1,-1,-1],"right":[2,4,6,14,8,22,10,60,46,32,12,28,24,18,16,40,20,56,-1,50,72,-1,-1,26,-1,-1,-1,30,-1,-1,-1,34,36,38,-1,-1,-1,-1,48,-1,42,44,-1,-1,52,94,62,-1,-1,-1,-1,54,-1,-1,-1,58,90,-1,-1,-1,-1,-1,64,66,-1,68,-1,70,-1,-1,-1,74,76,-1,-1,82,78,86,80,-1,-1,84,-1,-1,-1,-1,88,-1,-1,92,-1,-1,-1,96,-1,-1,-1]},{"number":[1,0,1,1,0,1,0,-1,-1,0,1,1,1,-1,1,-1,-1,-1,1,-1,-1,0,0,-1,-1,0,-1,-1,0,0,-1,-1,-1,1,1,0,1,-1,0,0,0,1,0,0,0,-1,1,1,-1,1,0,0,-1,-1,-1,0,-1,1,0,-1,-1,-1,0,-1,-1,0,-1,-1,-1,-1,-1,-1,-1,0,0,-1,-1,-1,-1,1,-1,-1,-1,1,0,1,-1,-1,-1,1,-1,1,1,-1,-1,-1,-1],"value":[1.405071437358856,2.0774890184402466,1.6438211798667905,0.06352785602211952,2.5528696775436397,0.5033154785633087,3.803115963935852,-0.006093750000000009,-0.03875000000000001,3.6440235376358032,0.28066660463809967,0.34495417773723597,0.3588292449712753,0.02635416666666668,0.8961526453495026,0.03880208333333335,0.010052083333333331,0.03369791666666666,1.3275225758552551,-0.014479166666666673,0.03682291666666667,0.9707167446613312,2.049351096153259,-0.049375,-0.02536458333333334,1.0060976147651672,-0.028385416666666663,5.208333333332297e-05,3.1181560754776,3.0008174180984497,0.01734374999999999,-0.020104166666666663,-0.002552083333333325,1.4822143912315366,2.0295263528823853,3.198591589927673,2.3938134908676143,-0.025312499999999998,3.5639966726303096,2.4812396764755245,4.254216432571411,2.3589760065078735,2.8031300306320186,1.9142069220542905,1.1417880654335022,-0.009322916666666662,2.2258051633834834,2.4367247819900513,0.02270833333333333,2.19636070728302,4.356996297836303,3.229677557945251,0.056562499999999995,0.023072916666666665,0.05734374999999999,2.707576155662536,0.031093749999999993,1.8468078970909116,2.8915191888809204,-0.04140625,-0.021354166666666674,0.015572916666666678,3.090042233467102,0.044270833333333336,0.015520833333333317,4.104597330093384,0.05343749999999999,-0.0024479166666666607,0.006510416666666667,0.044791666666666674,0.037708333333333344,0.00588541666666668,0.009947916666666648,1.9508764147758482,2.6245597600936885,-0.012083333333333335,0.0024999999999999836,-0.0027604166666666727,-0.010677083333333337,1.5431771874427795,0.030364583333333323,0.024218749999999994,0.03286458333333334,0.10396668687462807,1.7150565981864927,1.1472854018211363,-0.0063020833333333375,-0.03354166666666667,-0.037187500000000005,0.9943019449710846,-0.039635416666666666,0.2575564533472061,1.1029281020164488,-0.032499999999999994,-0.013750000000000004,-0.060625000000000005,-0.05489583333333333],"left":[1,3,33,21,5,7,9,-1,-1,11,17,13,15,-1,27,-1,-1,-1,19,-1,-1,23,25,-1,-1,83,-1,-1,29,31,-1,-1,-1,37,35,39,41,-1,79,57,65,43,47,45,59,-1,49,73,-1,53,51,55,-1,-1,-1,67,-1,71,61,-1,-1,-1,63,-1,-1,69,-1,-1,-1,-1,-1,-1,-1,77,75,-1,-1,-1,-1,81,-1,-1,-1,87,85,89,-1,-1,-1,91,-1,93,95,-1,-1,-1,-1],"right":[2,4,34,22,6,8,10,-1,-1,12,18,14,16,-1,28,-1,-1,-1,20,-1,-1,24,26,-1,-1,84,-1,-1,30,32,-1,-1,-1,38,36,40,42,-1,80,58,66,44,48,46,60,-1,50,74,-1,54,52,56,-1,-1,-1,68,-1,72,62,-1,-1,-1,64,-1,-1,70,-1,-1,-1,-1,-1,-1,-1,78,76,-1,-1,-1,-1,82,-1,-1,-1,88,86,90,-1,-1,-1,92,-1,94,96,-1,-1,-1,-1]},{"number":[1,1,0,0,1,1,0,1,-1,1,1,-1,1,1,1,0,1,1,1,1,0,-1,-1,-1,-1,-1,-1,-1,0,-1,0,1,-1,0,-1,0,0,0,0,0,-1,-1,1,1,1,1,-1,-1,0,1,1,-1,-1,1,1,-1,-1,0,-1,-1,-1,1,-1,-1,-1,-1,-1,1,1,0,-1,-1,-1,-1,-1,0,-1,1,0,0,-1,-1,-1,-1,-1,1,-1,-1,-1,-1,1,-1,-1,-1,-1,-1,-1],"value":[0.9362633526325226,0.16702838987112043,2.3436406850814815,1.0688995718955991,1.9033517241477964,0.1262864992022514,2.4769252538681026,0.03877515904605388,0.03880208333333335,0.3248372822999954,0.5668236911296843,-0.037187500000000005,0.4444625228643417,1.8561548590660093,2.1642571687698364,1.2956860661506653,2.3724910020828247,1.183030307292938,1.7986639142036438,1.1144248843193052,1.971848428249359,-0.060625000000000005,-0.039635416666666666,-0.05489583333333333,-0.03875000000000001,-0.025312499999999998,-0.04140625,-0.02536458333333334,0.9508584439754485,-0.006093750000000009,1.6509671807289124,0.3294581323862076,0.010052083333333331,3.6380492448806763,5.208333333332297e-05,4.487327337265014,3.8617614507675166,2.642394185066223,4.177472352981567,3.541174530982971,0.05343749999999999,0.02270833333333333,2.31129777431488,1.800215661525726,1.689626634120941,1.2854390740394592,0.044791666666666674,-0.014479166666666673,4.080556631088256,2.4335819482803345,2.099925875663757,0.023072916666666665,-0.012083333333333335,2.0026777982711788,2.39615523815155,0.044270833333333336,0.015572916666666678,3.1151741743087764,0.0024999999999999836,0.006510416666666667,0.031093749999999993,0.052529832348227494,-0.032499999999999994,-0.049375,-0.03354166666666667,0.02635416666666668,0.03369791666666666,2.3309460878372192,2.4191840887069698,2.2886475324630733,-0.021354166666666674,-0.0027604166666666727,-0.010677083333333337,-0.009322916666666662,-0.0024479166666666607,2.8589633703231807,0.015520833333333317,1.5391051173210142,3.110049843788147,3.0221279859542842,0.01734374999999999,-0.020104166666666663,-0.002552083333333325,0.024218749999999994,0.03286458333333334,1.5142607092857359,0.037708333333333344,0.03682291666666667,0.030364583333333323,-0.013750000000000004,0.6394250094890593,-0.0063020833333333375,-0.028385416666666663,0.009947916666666648,0.00588541666666668,0.05734374999999999,0.056562499999999995],"left":[1,5,3,13,35,7,9,27,-1,11,31,-1,29,25,15,17,67,21,19,23,93,-1,-1,-1,-1,-1,-1,-1,61,-1,89,33,-1,65,-1,39,37,49,41,43,-1,-1,95,75,45,47,-1,-1,85,51,53,-1,-1,55,57,-1,-1,59,-1,-1,-1,63,-1,-1,-1,-1,-1,69,71,73,-1,-1,-1,-1,-1,77,-1,83,79,81,-1,-1,-1,-1,-1,87,-1,-1,-1,-1,91,-1,-1,-1,-1,-1,-1],"right":[2,6,4,14,36,8,10,28,-1,12,32,-1,30,26,16,18,68,22,20,24,94,-1,-1,-1,-1,-1,-1,-1,62,-1,90,34,-1,66,-1,40,38,50,42,44,-1,-1,96,76,46,48,-1,-1,86,52,54,-1,-1,56,58,-1,-1,60,-1,-1,-1,64,-1,-1,-1,-1,-1,70,72,74,-1,-1,-1,-1,-1,78,-1,84,80,82,-1,-1,-1,-1,-1,88,-1,-1,-1,-1,92,-1,-1,-1,-1,-1,-1]},{"number":[1,0,1,0,1,0,0,1,1,1,0,0,-1,1,1,1,0,-1,-1,1,1,1,0,-1,-1,0,-1,-1,0,-1,-1,-1,-1,-1,1,-1,-1,1,0,-1,-1,1,1,-1,1,-1,-1,-1,1,-1,0,0,1,-1,-1,-1,-1,-1,-1,0,0,-1,1,0,1,-1,1,-1,-1,0,-1,-1,-1,-1,0,-1,-1,1,0,0,0,-1,-1,-1,-1,-1,0,-1,1,-1,0,1,-1,-1,-1,-1,-1],"value":[1.8290649056434631,2.4438706636428833,2.277356266975403,1.7186402678489683,1.064909279346466,3.4465583562850948,3.755978226661682,2.4188646078109737,2.417534708976745,0.5308183133602141,2.7347999811172485,2.7025214433670044,0.05734374999999999,0.31509067118167877,0.9368133842945099,0.1673067733645439,2.7617675065994263,0.056562499999999995,0.02270833333333333,1.1988944411277769,0.7391732037067413,1.8804405331611633,2.90384304523468,0.015572916666666678,0.044270833333333336,1.9848154187202454,-0.03875000000000001,0.010052083333333331,2.9698537588119502,-0.0063020833333333375,-0.028385416666666663,-0.020104166666666663,-0.002552083333333325,0.00588541666666668,2.0373727083206177,0.009947916666666648,0.023072916666666665,0.13961652666330338,0.9601154029369353,-0.025312499999999998,-0.039635416666666666,0.06816216930747031,0.33691276609897614,0.03880208333333335,0.269405111670494,0.03369791666666666,0.02635416666666668,-0.037187500000000005,0.591682881116867,-0.013750000000000004,1.373230159282684,0.9793508350849152,0.08042558655142783,-0.049375,-0.02536458333333334,-0.006093750000000009,5.208333333332297e-05,-0.060625000000000005,-0.05489583333333333,1.3552026152610777,2.4712442159652706,-0.04140625,2.3475667238235474,2.204306006431579,2.376128315925598,-0.009322916666666662,2.3250848054885864,-0.0024479166666666607,0.006510416666666667,2.7505136728286743,-0.0027604166666666727,-0.021354166666666674,0.031093749999999993,-0.010677083333333337,2.6313382387161255,-0.012083333333333335,0.0024999999999999836,1.5454410910606382,3.618194460868835,3.1249707937240596,3.8975802659988403,0.024218749999999994,0.03286458333333334,0.015520833333333317,0.01734374999999999,0.030364583333333323,3.9611736536026,-0.014479166666666673,1.6062985062599182,0.03682291666666667,4.1640985012054434,1.777634799480438,0.05343749999999999,0.037708333333333344,0.044791666666666674,-0.032499999999999994,-0.03354166666666667],"left":[1,3,5,19,9,11,7,59,17,13,77,21,-1,15,27,43,55,-1,-1,37,25,33,23,-1,-1,29,-1,-1,31,-1,-1,-1,-1,-1,35,-1,-1,41,39,-1,-1,51,47,-1,45,-1,-1,-1,49,-1,57,53,95,-1,-1,-1,-1,-1,-1,61,73,-1,63,65,69,-1,67,-1,-1,71,-1,-1,-1,-1,75,-1,-1,81,79,83,85,-1,-1,-1,-1,-1,87,-1,89,-1,91,93,-1,-1,-1,-1,-1],"right":[2,4,6,20,10,12,8,60,18,14,78,22,-1,16,28,44,56,-1,-1,38,26,34,24,-1,-1,30,-1,-1,32,-1,-1,-1,-1,-1,36,-1,-1,42,40,-1,-1,52,48,-1,46,-1,-1,-1,50,-1,58,54,96,-1,-1,-1,-1,-1,-1,62,74,-1,64,66,70,-1,68,-1,-1,72,-1,-1,-1,-1,76,-1,-1,82,80,84,86,-1,-1,-1,-1,-1,88,-1,90,-1,92,94,-1,-1,-1,-1,-1]},{"number":[0,0,0,1,1,1,1,1,1,1,1,0,1,0,1,0,1,1,0,-1,1,0,-1,-1,1,1,1,0,0,1,1,-1,-1,0,0,-1,-1,-1,-1,-1,1,-1,-1,-1,-1,-1,0,-1,-1,0,-1,1,-1,-1,-1,0,0,-1,1,-1,-1,0,0,-1,-1,-1,-1,-1,1,-1,1,-1,-1,-1,-1,-1,0,1,-1,0,-1,0,-1,-1,-1,-1,-1,-1,-1,-1,0,1,1,-1,-1,-1,-1],"value":[1.6219629645347593,1.2977320551872251,2.62016499042511,1.165203511714935,1.09101527929306,0.7526321113109588,1.7135801911354065,1.5496703982353208,2.083380341529846,0.9902361929416656,2.37647545337677,3.616150259971618,1.0124914050102232,3.145779490470886,2.4610084295272823,2.960457444190979,2.2011419534683228,1.2724768519401548,4.216721296310424,-0.014479166666666673,1.4447861313819885,2.1936372518539424,-0.03875000000000001,0.031093749999999993,2.3174420595169067,1.3325018286705015,1.6456288695335386,1.9831774830818176,2.4827882051467896,2.3141397237777706,2.322947144508362,0.023072916666666665,-0.012083333333333335,2.9459174871444698,3.694739699363708,5.208333333332297e-05,0.02635416666666668,0.02270833333333333,0.0024999999999999836,0.03880208333333335,0.7448147833347321,0.03369791666666666,0.010052083333333331,0.01734374999999999,0.03682291666666667,0.030364583333333323,4.4558374881744385,-0.002552083333333325,-0.020104166666666663,4.021202325820923,0.05343749999999999,0.653214544057846,-0.006093750000000009,-0.0063020833333333375,-0.028385416666666663,0.6400231420993805,1.4355867505073547,-0.05489583333333333,0.371348574757576,-0.032499999999999994,-0.013750000000000004,0.5714088976383209,0.7146401107311248,-0.025312499999999998,-0.04140625,0.024218749999999994,0.03286458333333334,0.015572916666666678,1.9547807574272154,0.015520833333333317,2.1979755163192745,0.044270833333333336,0.006510416666666667,0.044791666666666674,0.037708333333333344,-0.037187500000000005,1.140390336513519,0.8348231613636017,-0.060625000000000005,1.0139357447624204,-0.039635416666666666,0.7727501094341277,-0.02536458333333334,-0.049375,-0.03354166666666667,0.009947916666666648,0.00588541666666668,0.05734374999999999,0.056562499999999995,-0.009322916666666662,1.9155319333076477,2.3773702383041377,2.377312064170837,-0.021354166666666674,-0.0027604166666666727,-0.0024479166666666607,-0.010677083333333337],"left":[1,55,3,5,9,21,7,65,27,11,13,33,47,15,37,67,17,19,23,-1,25,51,-1,-1,87,43,45,85,29,89,31,-1,-1,35,39,-1,-1,-1,-1,-1,41,-1,-1,-1,-1,-1,49,-1,-1,73,-1,53,-1,-1,-1,61,57,-1,59,-1,-1,63,75,-1,-1,-1,-1,-1,69,-1,71,-1,-1,-1,-1,-1,77,79,-1,81,-1,83,-1,-1,-1,-1,-1,-1,-1,-1,91,93,95,-1,-1,-1,-1],"right":[2,56,4,6,10,22,8,66,28,12,14,34,48,16,38,68,18,20,24,-1,26,52,-1,-1,88,44,46,86,30,90,32,-1,-1,36,40,-1,-1,-1,-1,-1,42,-1,-1,-1,-1,-1,50,-1,-1,74,-1,54,-1,-1,-1,62,58,-1,60,-1,-1,64,76,-1,-1,-1,-1,-1,70,-1,72,-1,-1,-1,-1,-1,78,80,-1,82,-1,84,-1,-1,-1,-1,-1,-1,-1,-1,92,94,96,-1,-1,-1,-1]},{"number":[0,1,0,1,1,1,1,1,-1,0,-1,1,1,1,0,-1,0,0,1,1,0,0,1,0,-1,-1,-1,0,0,-1,0,1,-1,1,-1,-1,-1,1,-1,-1,-1,0,0,-1,-1,-1,1,1,1,-1,-1,-1,-1,-1,-1,-1,0,0,1,-1,-1,-1,-1,0,-1,-1,-1,1,0,0,0,-1,1,-1,1,-1,-1,-1,-1,-1,1,1,1,-1,0,0,1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1],"value":[2.642763018608093,2.161850094795227,3.3697129487991333,0.5720544755458831,1.220233619213104,0.7860397994518279,1.8786451220512388,0.2722534388303756,-0.014479166666666673,3.7849432229995728,0.010052083333333331,1.3680422902107239,2.4170306921005245,0.4626796394586563,1.180908977985382,-0.025312499999999998,2.2617548704147334,1.8464751839637756,2.1018978357315063,0.06986822560429573,1.93451851606369,0.8590273559093474,0.24796383827924726,1.418150007724762,-0.006093750000000009,-0.049375,-0.02536458333333334,0.7357218563556671,2.331086993217468,-0.04140625,2.209843039512634,2.3842247724533077,-0.0024479166666666607,2.3194485902786255,-0.0027604166666666727,-0.009322916666666662,-0.021354166666666674,1.5429119467735288,0.023072916666666665,0.024218749999999994,0.03286458333333334,3.0043252706527706,2.8131734132766724,5.208333333332297e-05,0.02635416666666668,0.0024999999999999836,1.190392792224884,1.0236788392066956,1.7428491711616516,-0.002552083333333325,-0.020104166666666663,0.03880208333333335,0.03369791666666666,0.009947916666666648,0.00588541666666668,0.01734374999999999,2.9976323843002315,2.918810486793518,1.8685546517372131,0.015520833333333317,0.044270833333333336,0.015572916666666678,0.006510416666666667,0.7910259068012238,-0.032499999999999994,-0.037187500000000005,-0.03354166666666667,1.741509735584259,3.833704829216003,3.954103112220764,4.25206160545349,0.031093749999999993,2.299652457237243,0.05734374999999999,2.4203013181686397,0.056562499999999995,0.02270833333333333,0.044791666666666674,0.05343749999999999,0.030364583333333323,1.4767071604728697,0.49667157232761383,0.9686887562274933,-0.013750000000000004,1.268376290798187,1.146878659725189,0.7055777609348297,-0.0063020833333333375,-0.05489583333333333,-0.039635416666666666,-0.060625000000000005,-0.028385416666666663,-0.03875000000000001,-0.010677083333333337,-0.012083333333333335,0.03682291666666667,0.037708333333333344],"left":[1,11,3,41,5,7,67,9,-1,51,-1,13,27,19,15,-1,17,53,37,21,81,25,23,63,-1,-1,-1,29,93,-1,31,33,-1,35,-1,-1,-1,39,-1,-1,-1,43,45,-1,-1,-1,47,49,55,-1,-1,-1,-1,-1,-1,-1,57,61,59,-1,-1,-1,-1,65,-1,-1,-1,69,71,79,77,-1,73,-1,75,-1,-1,-1,-1,-1,95,83,91,-1,85,89,87,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1],"right":[2,12,4,42,6,8,68,10,-1,52,-1,14,28,20,16,-1,18,54,38,22,82,26,24,64,-1,-1,-1,30,94,-1,32,34,-1,36,-1,-1,-1,40,-1,-1,-1,44,46,-1,-1,-1,48,50,56,-1,-1,-1,-1,-1,-1,-1,58,62,60,-1,-1,-1,-1,66,-1,-1,-1,70,72,80,78,-1,74,-1,76,-1,-1,-1,-1,-1,96,84,92,-1,86,90,88,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1]},{"number":[0,0,1,0,0,1,1,0,0,0,0,1,0,0,-1,0,1,1,1,1,0,0,-1,1,0,0,0,0,-1,-1,0,-1,-1,-1,-1,-1,-1,1,-1,0,-1,1,0,1,0,-1,1,-1,-1,-1,0,-1,1,1,1,-1,-1,-1,-1,1,1,-1,-1,1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,0,-1,-1,-1,-1,1,-1,0,0,1,-1,0,-1,-1,-1,-1,-1,0,-1,-1,-1],"value":[0.864359825849533,0.6940959990024567,1.3937609791755676,2.8834110498428345,2.332761645317077,0.4774985164403915,0.6911107003688811,2.2058569192886353,3.164867281913757,2.9663146734237666,4.4160778522491455,0.31437350809574127,3.7375365495681763,3.8120213747024536,5.208333333332297e-05,4.144405126571654,2.0654243230819698,0.0779355727136135,0.6798098981380462,0.5678575932979583,1.8725555539131165,1.388076364994049,-0.006093750000000009,2.3420752286911006,4.22176432609558,3.0134211778640747,4.020699262619018,3.8325129747390747,0.03682291666666667,-0.020104166666666663,3.0729006528854366,0.010052083333333331,-0.014479166666666673,-0.002552083333333325,0.01734374999999999,0.037708333333333344,0.05734374999999999,1.2365342974662779,-0.03875000000000001,1.294724643230438,-0.039635416666666666,1.903776228427887,3.023659825325012,1.535102307796478,2.590067505836487,0.006510416666666667,1.8412231802940366,0.015520833333333317,0.044270833333333336,0.023072916666666665,2.6112569570541377,-0.012083333333333335,2.3569482564926143,1.6610721945762632,2.359176754951477,0.030364583333333323,0.044791666666666674,0.015572916666666678,0.0024999999999999836,2.336882710456848,0.053942153230309486,-0.049375,-0.03354166666666667,0.5199553668498992,-0.04140625,-0.037187500000000005,-0.025312499999999998,0.024218749999999994,0.03286458333333334,0.031093749999999993,0.02270833333333333,-0.02536458333333334,-0.032499999999999994,-0.060625000000000005,-0.05489583333333333,-0.013750000000000004,2.05673611164093,-0.0063020833333333375,-0.028385416666666663,0.05343749999999999,0.056562499999999995,2.392513394355774,-0.0024479166666666607,1.9349045157432554,1.8601719737052915,2.365021109580993,0.00588541666666668,1.84604150056839,-0.021354166666666674,0.009947916666666648,-0.009322916666666662,-0.0027604166666666727,-0.010677083333333337,3.352040410041809,0.03369791666666666,0.02635416666666668,0.03880208333333335],"left":[1,59,3,5,7,17,11,81,9,41,15,13,25,93,-1,23,79,21,19,75,37,71,-1,53,35,29,27,31,-1,-1,33,-1,-1,-1,-1,-1,-1,39,-1,73,-1,43,45,67,49,-1,47,-1,-1,-1,51,-1,57,55,69,-1,-1,-1,-1,63,61,-1,-1,65,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,77,-1,-1,-1,-1,83,-1,85,91,87,-1,89,-1,-1,-1,-1,-1,95,-1,-1,-1],"right":[2,60,4,6,8,18,12,82,10,42,16,14,26,94,-1,24,80,22,20,76,38,72,-1,54,36,30,28,32,-1,-1,34,-1,-1,-1,-1,-1,-1,40,-1,74,-1,44,46,68,50,-1,48,-1,-1,-1,52,-1,58,56,70,-1,-1,-1,-1,64,62,-1,-1,66,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,78,-1,-1,-1,-1,84,-1,86,92,88,-1,90,-1,-1,-1,-1,-1,96,-1,-1,-1]},{"number":[1,0,1,1,1,1,1,0,1,1,1,1,-1,1,1,-1,0,-1,1,1,1,-1,0,1,-1,-1,1,0,1,-1,-1,1,-1,0,-1,-1,0,-1,-1,1,0,0,0,-1,1,1,0,-1,-1,0,-1,0,1,-1,1,1,-1,-1,-1,-1,-1,-1,-1,-1,-1,1,-1,-1,-1,-1,-1,1,-1,0,-1,0,-1,-1,0,-1,-1,1,-1,-1,-1,1,1,-1,-1,-1,-1,0,-1,0,-1,-1,-1],"value":[2.242682814598083,1.1271862387657163,2.3147579431533813,1.3964584469795227,1.8078524470329282,1.7117249369621275,2.212351441383362,3.3761824369430538,1.7906629443168638,1.0032525658607483,0.4910700768232345,2.153042674064636,0.05734374999999999,0.19277127832174298,0.7598861157894133,-0.009322916666666662,1.639590084552765,-0.04140625,2.3553732633590694,2.3315252065658565,2.3801745176315303,-0.021354166666666674,3.7731693983078,2.440975785255432,0.02270833333333333,0.010052083333333331,1.5498823523521421,3.974367499351501,1.6165829300880432,-0.014479166666666673,0.03682291666666667,1.1934488415718079,-0.025312499999999998,2.4164766073226924,0.031093749999999993,-0.0024479166666666607,3.1903921365737915,0.006510416666666667,0.056562499999999995,0.15949245542287824,1.734494626522064,1.2167754769325256,2.922643303871155,-0.032499999999999994,0.38325451314449305,0.3495038598775863,2.5425373315811157,0.02635416666666668,-0.006093750000000009,1.776512563228607,5.208333333332297e-05,2.365978121757507,1.1084566712379456,-0.03875000000000001,1.5359548926353452,1.0195457339286802,0.01734374999999999,-0.002552083333333325,-0.020104166666666663,0.05343749999999999,0.044791666666666674,0.024218749999999994,0.03286458333333334,0.030364583333333323,0.037708333333333344,1.9908397793769836,0.023072916666666665,-0.060625000000000005,-0.05489583333333333,0.03880208333333335,0.03369791666666666,1.9603163599967954,0.015572916666666678,2.792174696922302,0.044270833333333336,1.8536862730979917,0.015520833333333317,-0.013750000000000004,1.9013046622276304,-0.0063020833333333375,-0.028385416666666663,0.190478153526783,-0.039635416666666666,0.009947916666666648,0.00588541666666668,2.4023121595382686,2.4707182645797725,-0.012083333333333335,0.0024999999999999836,-0.0027604166666666727,-0.010677083333333337,1.0048392415046692,-0.037187500000000005,0.7774933278560637,-0.02536458333333334,-0.049375,-0.03354166666666667],"left":[1,3,15,31,5,7,11,9,59,39,13,65,-1,69,25,-1,17,-1,19,33,21,-1,23,85,-1,-1,27,29,63,-1,-1,81,-1,35,-1,-1,37,-1,-1,43,41,67,51,-1,45,47,49,-1,-1,77,-1,53,55,-1,61,57,-1,-1,-1,-1,-1,-1,-1,-1,-1,71,-1,-1,-1,-1,-1,73,-1,75,-1,83,-1,-1,79,-1,-1,91,-1,-1,-1,89,87,-1,-1,-1,-1,93,-1,95,-1,-1,-1],"right":[2,4,16,32,6,8,12,10,60,40,14,66,-1,70,26,-1,18,-1,20,34,22,-1,24,86,-1,-1,28,30,64,-1,-1,82,-1,36,-1,-1,38,-1,-1,44,42,68,52,-1,46,48,50,-1,-1,78,-1,54,56,-1,62,58,-1,-1,-1,-1,-1,-1,-1,-1,-1,72,-1,-1,-1,-1,-1,74,-1,76,-1,84,-1,-1,80,-1,-1,92,-1,-1,-1,90,88,-1,-1,-1,-1,94,-1,96,-1,-1,-1]},{"number":[0,1,0,1,1,0,1,0,0,0,1,0,-1,1,1,-1,1,-1,-1,-1,0,-1,0,-1,1,-1,-1,1,1,1,0,-1,-1,-1,-1,-1,-1,-1,-1,1,-1,0,0,0,0,0,-1,0,-1,1,-1,1,1,-1,1,-1,-1,-1,-1,0,1,0,1,-1,0,-1,-1,-1,0,-1,-1,-1,-1,-1,0,1,1,-1,-1,-1,-1,-1,0,-1,-1,0,1,-1,1,-1,1,-1,-1,-1,1,-1,-1],"value":[2.268021941184997,2.0095642805099483,2.8334640264511104,1.5475326180458069,2.414312958717346,0.7489607036113738,2.369562983512878,0.7183775007724762,1.7760826945304868,1.223593533039093,1.0089617371559143,0.6459079086780548,-0.049375,0.6092931926250457,1.5287348628044126,-0.03875000000000001,1.8443956971168518,-0.0063020833333333375,-0.028385416666666663,-0.009322916666666662,0.665233939886093,-0.04140625,1.7362331748008726,-0.021354166666666674,2.414821028709411,-0.025312499999999998,-0.037187500000000005,0.2664975374937057,0.13505617529153824,0.08937904611229897,1.2000817656517027,-0.039635416666666666,-0.060625000000000005,-0.02536458333333334,-0.03354166666666667,-0.0027604166666666727,-0.010677083333333337,0.00588541666666668,0.009947916666666648,2.2328563928604126,0.02270833333333333,3.6924620866775513,4.419650316238403,3.499311089515686,4.411004304885864,3.0958467721939087,0.056562499999999995,2.9538317918777466,0.03880208333333335,1.2773310542106626,0.05343749999999999,0.7021367251873015,1.3605224490165708,0.03369791666666666,0.9588971436023712,0.006510416666666667,0.031093749999999993,0.010052083333333331,-0.014479166666666673,2.9042545557022095,1.665109574794769,2.990548968315124,1.920375645160675,-0.020104166666666663,3.1596711874008174,0.015520833333333317,0.044270833333333336,-0.002552083333333325,3.215377449989319,0.015572916666666678,5.208333333332297e-05,0.01734374999999999,0.02635416666666668,0.03682291666666667,4.085571527481079,1.6996968388557434,1.8083269000053404,0.037708333333333344,0.05734374999999999,0.030364583333333323,0.044791666666666674,-0.032499999999999994,1.4834731221199036,-0.05489583333333333,-0.013750000000000004,2.487884879112243,1.8516698479652405,0.03286458333333334,2.2312372922897334,0.023072916666666665,2.334058403968811,-0.006093750000000009,0.024218749999999994,-0.0024479166666666607,2.4687346220016475,-0.012083333333333335,0.0024999999999999836],"left":[1,5,3,85,39,7,19,11,9,27,13,25,-1,17,15,-1,37,-1,-1,-1,21,-1,23,-1,35,-1,-1,29,81,33,31,-1,-1,-1,-1,-1,-1,-1,-1,41,-1,43,45,47,49,55,-1,59,-1,51,-1,53,73,-1,57,-1,-1,-1,-1,69,61,63,65,-1,67,-1,-1,-1,71,-1,-1,-1,-1,-1,75,79,77,-1,-1,-1,-1,-1,83,-1,-1,91,87,-1,89,-1,93,-1,-1,-1,95,-1,-1],"right":[2,6,4,86,40,8,20,12,10,28,14,26,-1,18,16,-1,38,-1,-1,-1,22,-1,24,-1,36,-1,-1,30,82,34,32,-1,-1,-1,-1,-1,-1,-1,-1,42,-1,44,46,48,50,56,-1,60,-1,52,-1,54,74,-1,58,-1,-1,-1,-1,70,62,64,66,-1,68,-1,-1,-1,72,-1,-1,-1,-1,-1,76,80,78,-1,-1,-1,-1,-1,84,-1,-1,92,88,-1,90,-1,94,-1,-1,-1,96,-1,-1]}]},"target":{"family":"gaussian","centre":32.0,"scale":0.125,"log":false,"smearing":1.0,"limits":null,"possible":[0.0,1e+60],"is_yes_no":false}},{"share":0.14,"preparation":{"numbers":[{"name":"x","input":"x","fill":5.136304347826086,"centre":5.0,"scale":0.5,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[],"factors":[]},{"name":"z","input":"z","fill":2.8093877551020405,"centre":3.0,"scale":0.5,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[],"factors":[]}],"levels":[],"sorted":[],"exposure":null,"absorbed":[]},"form":{"kind":"terms","degree":1,"weights":[0.019879909982121302,0.521632772297104,0.1263031161722423],"groups":null},"target":{"family":"gaussian","centre":32.0,"scale":0.125,"log":false,"smearing":1.0,"limits":[-70.24,133.60999999999999],"possible":[0.0,1e+60],"is_yes_no":false}}],"target":{"family":"gaussian","centre":32.0,"scale":0.125,"log":false,"smearing":1.0,"limits":null,"possible":[0.0,1e+60],"is_yes_no":false},"bounds":{"below":4.427168500036082,"above":4.427168500036082,"spread":1.0,"knots":[23.761364726687148,23.761364726687148,23.761364726687148,23.761364726687148,23.761364726687148],"slopes":[0.0,0.0,0.0,0.0,0.0],"lowest":0.0,"highest":null,"log_scale":false,"scores":[-6.31358,-4.42717,-4.19296,-4.15697,-3.55709,-3.4607,-3.1334,-3.00891,-2.83954,-2.63312,-2.40556,-2.40204,-2.24059,-1.88371,-1.02736,-0.952702,-0.838253,-0.690533,-0.501732,-0.49322,-0.218363,-0.184263,-0.109871,-0.020372,0.0,0.0,0.0,0.0696184,0.18076,0.205009,0.339329,0.793939,0.848371,0.952483,1.06528,1.59867,1.75567,2.00897,2.32153,2.33135,2.68727,2.88046,3.33014,3.37864,3.39144,3.54479,3.75052,3.89794,3.90866]},"widening":{"missing":{"x":11.032907742527069,"z":5.183669954258255},"correlation":0.0,"outside":{"x":{"low":-2.7950000000000004,"high":12.905000000000001,"logged":false,"per_unit":4.244928868368416,"farthest":7850000000.000001},"z":{"low":-2.3850000000000002,"high":7.4350000000000005,"logged":false,"per_unit":2.762047852485388,"farthest":4910000000.0}},"unseen":{},"pooled":0.0,"borrowed":[]},"training_mean":32.347142857142856},"choice":{"algorithm":"blend","settings":{},"logged":false,"clipped":false,"parts":[{"share":0.36,"algorithm":"kernel-ridge","settings":{"centres":400,"gamma":0.25,"alpha":0.0001},"logged":false,"clipped":false,"parts":[]},{"share":0.28,"algorithm":"splines","settings":{"knots":2,"alpha":0.01},"logged":false,"clipped":false,"parts":[]},{"share":0.22,"algorithm":"forest","settings":{"splitter":"random","n_estimators":24,"max_leaf_nodes":200,"max_features":0.5,"max_depth":20},"logged":false,"clipped":false,"parts":[]},{"share":0.14,"algorithm":"elastic-net","settings":{"degree":1,"alpha":0.023,"l1_ratio":0.5},"logged":false,"clipped":false,"parts":[]}]},"options":{"table":"sales","key":["id"],"time":"none","segment":null,"where":null,"target":"wave","features":["x","z"],"exclude":[],"algorithm":"blend","degree":null,"no_intercept":false,"param":{"max_degree":1},"sorted":[],"categorical":[],"derive":{},"log":[],"missing":"impute","outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"holdout","level":0.95,"seed":0,"entity":null,"family":"gaussian","exposure":null,"positive":null,"outcomes":[],"absorb":[],"robust":false,"cluster":[],"reference":{},"interact":[]},"columns":[{"name":"id","type":"bigint","kind":"integer"},{"name":"code","type":"text","kind":"text"},{"name":"day","type":"date","kind":"date"},{"name":"x","type":"double precision","kind":"number"},{"name":"z","type":"double precision","kind":"number"},{"name":"team","type":"text","kind":"text"},{"name":"flag","type":"boolean","kind":"boolean"},{"name":"price","type":"text","kind":"text"},{"name":"w","type":"bigint","kind":"integer"},{"name":"y","type":"double precision","kind":"number"},{"name":"claims","type":"bigint","kind":"integer"},{"name":"won","type":"boolean","kind":"boolean"},{"name":"wave","type":"double precision","kind":"number"}],"origin":{"table":{"catalog":null,"schema":"public","name":"sales"},"split":{"hashed":["id"],"seed":0,"fraction":0.2,"test_where":null,"time":null,"test_after":null,"fold_ends":[],"for_null_key":[],"last_id":60,"last_time":null,"unit":"row","time_window":null,"long_keys":true},"load_id":null,"holdout_model":null}}'),
	('imported', 1, 1799530162272074, 0, '{"format":1,"model":{"inputs":[{"name":"x","use":"number","typical":5.136304347826088,"span":[1.13,8.98],"window":null},{"name":"z","use":"number","typical":2.8093877551020405,"span":[0.07,4.98],"window":null},{"name":"team","use":"text","typical":null,"span":null,"window":null}],"preparation":{"numbers":[{"name":"x","input":"x","fill":5.136304347826086,"centre":0.0,"scale":0.5,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[],"factors":[]},{"name":"z","input":"z","fill":2.8093877551020405,"centre":0.0,"scale":0.5,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[],"factors":[]},{"name":"team","input":"team","fill":0.0,"centre":0.0,"scale":1.0,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":{"name":"team","input":"team","levels":["O''Neil","api","web"],"part":null},"encoding":[0.0,-1.131,0.0033,1.316],"factors":[]}],"levels":[],"sorted":[],"exposure":null,"absorbed":[]},"form":{"kind":"trees","base":3.3512923105005474,"trees":[{"number":[2,0,-1,-1,-1],"value":[-0.6,2.63,0.0027420316,-0.006348538,0.003318796],"left":[1,3,-1,-1,-1],"right":[2,4,-1,-1,-1]},{"number":[1,-1,0,-1,-1],"value":[0.24,-0.0032769896,3.02,-0.0041930736,0.0072087483],"left":[1,-1,3,-1,-1],"right":[2,-1,4,-1,-1]},{"number":[0,0,-1,-1,-1],"value":[3.02,2.37,0.0074636885,-0.0054007387,2.8588825e-06],"left":[1,3,-1,-1,-1],"right":[2,4,-1,-1,-1]},{"number":[0,-1,-1],"value":[2.9,-0.0048728595,0.0056322687],"left":[1,-1,-1],"right":[2,-1,-1]}]},"target":{"family":"tweedie","centre":0.0,"scale":1.0,"log":false,"smearing":1.0,"limits":null,"possible":null,"is_yes_no":false},"bounds":{"below":0.35826668826736546,"above":0.35826668826736546,"spread":27.364382213071877,"knots":[27.364382213071877,27.364382213071877,27.364382213071877,27.364382213071877,27.364382213071877],"slopes":[0.0,0.0,0.0,0.0,1.0],"lowest":0.0,"highest":null,"log_scale":false,"scores":[-0.358267,-0.275951,-0.229673,-0.225943,-0.221828,-0.217422,-0.187937,-0.163209,-0.163099,-0.155876,-0.11812,-0.114719,-0.112526,-0.106696,-0.106503,-0.10018,-0.0964112,-0.0835066,-0.075372,-0.0658762,-0.0552645,-0.0505907,-0.0453211,-0.0172063,0.00190128,0.00557764,0.00605231,0.0232595,0.0237283,0.0293513,0.0675638,0.0697383,0.0707717,0.0778288,0.0986997,0.100946,0.118065,0.12624,0.133366,0.155744,0.156167,0.161484,0.191598,0.23689,0.253609,0.274294,0.286924,0.309796,0.369154]},"widening":{"missing":{"x":0.0,"z":0.0,"team":0.0},"correlation":0.0,"outside":{"x":{"low":-2.7950000000000004,"high":12.905000000000001,"logged":false,"per_unit":1.4106560124350442,"farthest":7850000000.000001},"z":{"low":-2.3850000000000002,"high":7.4350000000000005,"logged":false,"per_unit":2.0994794579464346,"farthest":4910000000.0}},"unseen":{"team":0.7381408886149965},"pooled":0.0,"borrowed":[]},"training_mean":28.539591836734694},"choice":{"algorithm":"boosting","settings":{"max_leaf_nodes":3,"max_depth":20,"learning_rate":0.075,"min_samples_leaf":1,"max_features":0.3,"subsample":0.7,"l2_regularization":10.0,"max_iter":4},"logged":false,"clipped":false,"parts":[]},"options":{"table":"sales","key":["id"],"time":"none","segment":null,"where":null,"target":"y","features":["x","z","team"],"exclude":[],"algorithm":"boosting","degree":null,"no_intercept":false,"param":{"max_iter":4,"max_leaf_nodes":3},"sorted":[],"categorical":["team"],"derive":{},"log":[],"missing":"impute","outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"holdout","level":0.95,"seed":0,"entity":null,"family":"tweedie","exposure":null,"positive":null,"outcomes":[],"absorb":[],"robust":false,"cluster":[],"reference":{},"interact":[]},"columns":[{"name":"id","type":"BIGINT","kind":"integer"},{"name":"code","type":"TEXT","kind":"text"},{"name":"day","type":"DATE","kind":"date"},{"name":"x","type":"DOUBLE PRECISION","kind":"number"},{"name":"z","type":"DOUBLE PRECISION","kind":"number"},{"name":"team","type":"TEXT","kind":"text"},{"name":"flag","type":"BOOLEAN","kind":"boolean"},{"name":"price","type":"TEXT","kind":"text"},{"name":"w","type":"BIGINT","kind":"integer"},{"name":"y","type":"DOUBLE PRECISION","kind":"number"},{"name":"claims","type":"BIGINT","kind":"integer"},{"name":"won","type":"BOOLEAN","kind":"boolean"},{"name":"wave","type":"DOUBLE PRECISION","kind":"number"}],"origin":null}'),
	('logged', 2, 1799530165986428, 0, '{"format":1,"model":{"inputs":[{"name":"x","use":"number","typical":4.959999999999999,"span":[1.02,8.98],"window":null},{"name":"z","use":"number","typical":4.320375,"span":[0.07,8.870000000000001],"window":null},{"name":"team","use":"text","typical":null,"span":null,"window":null}],"preparation":{"numbers":[{"name":"x","input":"x","fill":1.467683908028763,"centre":1.5,"scale":2.0,"log_floor":0.01980262729617973,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[],"factors":[]},{"name":"z","input":"z","fill":4.320375,"centre":4.5,"scale":0.5,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[],"factors":[]}],"levels":[{"category":{"name":"team","input":"team","levels":["O''Neil","api","web"],"part":null},"labels":["O''Neil","api","web"],"shares":[0.3,0.35,0.35]}],"sorted":[],"exposure":null,"absorbed":[]},"form":{"kind":"terms","degree":1,"weights":[-0.09093849731841369,0.5603009710321107,-0.13789743067718996,0.0,0.062100766569065276,0.4094130906850063],"groups":null},"target":{"family":"gaussian","centre":3.3125,"scale":4.0,"log":true,"smearing":1.0031472758864948,"limits":null,"possible":null,"is_yes_no":false},"bounds":{"below":0.1614700313378611,"above":0.14924567517414955,"spread":1.0,"knots":[2.906263311672406,2.906263311672406,2.906263311672406,2.906263311672406,2.906263311672406],"slopes":[0.0,0.0,0.0,0.0,0.0],"lowest":null,"highest":null,"log_scale":true,"scores":[-0.174907,-0.174741,-0.136692,-0.127824,-0.125357,-0.120635,-0.112827,-0.11098,-0.100697,-0.0994122,-0.0979457,-0.0938641,-0.0814453,-0.0784937,-0.0726097,-0.0725329,-0.0704366,-0.0636492,-0.0585131,-0.0545091,-0.0535713,-0.0488409,-0.0477741,-0.0474685,-0.0453054,-0.0384352,-0.0329999,-0.028109,-0.0270753,-0.0222976,-0.0213733,-0.019642,-0.0185581,-0.0185003,-0.0152314,-0.0143152,-0.0109768,-0.00765663,-0.00564571,-0.00420516,0.0,0.0,0.0,0.0,0.0,0.0,0.000153899,0.0018569,0.0195115,0.0233194,0.0239935,0.0276602,0.0280156,0.030947,0.031432,0.0317542,0.0327687,0.0371101,0.0375308,0.0381308,0.0409916,0.0412597,0.0414905,0.0450298,0.0540174,0.0547163,0.0569026,0.0588813,0.0594893,0.065819,0.065819,0.070219,0.0776502,0.0822212,0.115804,0.116064,0.123933,0.134089,0.149246,0.249251]},"widening":{"missing":{"x":0.33918484864665327,"z":0.10315640734373734,"team":0.09859898656359467},"correlation":0.0,"outside":{"x":{"low":-1.0677960002127844,"high":3.2825985098230723,"logged":true,"per_unit":0.5660305682180458,"farthest":35.33378075845476},"z":{"low":-4.33,"high":13.270000000000001,"logged":false,"per_unit":0.03978413324168607,"farthest":502.7129755096404}},"unseen":{"team":0.23649848678876226},"pooled":0.0,"borrowed":[]},"training_mean":28.226999999999997},"choice":{"algorithm":"linear","settings":{"degree":1},"logged":false,"clipped":false,"parts":[]},"options":{"table":"sales","key":["code"],"time":"none","segment":"team","where":null,"target":"y","features":["x","z","team"],"exclude":[],"algorithm":"linear","degree":null,"no_intercept":false,"param":{},"sorted":[],"categorical":["team"],"derive":{},"log":["y","x"],"missing":"impute","outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"all","level":0.95,"seed":0,"entity":null,"family":"gaussian","exposure":null,"positive":null,"outcomes":[],"absorb":[],"robust":false,"cluster":[],"reference":{},"interact":[]},"columns":[{"name":"id","type":"bigint","kind":"integer"},{"name":"code","type":"text","kind":"text"},{"name":"day","type":"date","kind":"date"},{"name":"x","type":"double precision","kind":"number"},{"name":"z","type":"double precision","kind":"number"},{"name":"team","type":"text","kind":"text"},{"name":"flag","type":"boolean","kind":"boolean"},{"name":"price","type":"text","kind":"text"},{"name":"w","type":"bigint","kind":"integer"},{"name":"y","type":"double precision","kind":"number"},{"name":"claims","type":"bigint","kind":"integer"},{"name":"won","type":"boolean","kind":"boolean"},{"name":"wave","type":"double precision","kind":"number"}],"origin":{"table":{"catalog":null,"schema":"public","name":"sales"},"split":{"hashed":["code"],"seed":0,"fraction":0.2,"test_where":null,"time":null,"test_after":null,"fold_ends":[],"for_null_key":[],"last_id":null,"last_time":null,"unit":"row","time_window":null,"long_keys":true},"load_id":null,"holdout_model":null}}'),
	('kernel', 2, 1799530168726508, 0, '{"format":1,"model":{"inputs":[{"name":"x","use":"number","typical":5.119878048780488,"span":[1.13,8.98],"window":null},{"name":"z","use":"number","typical":4.475227272727273,"span":[0.07,8.870000000000001],"window":null}],"preparation":{"numbers":[{"name":"x","input":"x","fill":5.119878048780487,"centre":5.119878048780487,"scale":0.4505082553543479,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[],"factors":[]},{"name":"z","input":"z","fill":4.475227272727273,"centre":4.475227272727273,"scale":0.4160932607778931,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[],"factors":[]}],"levels":[],"sorted":[],"exposure":null,"absorbed":[]},"form":{"kind":"kernels","base":0.6330495649946076,"gamma":0.25,"centres":[[-1.502,0.061],[-0.289,0.303],[1.128,-0.182],[1.311,-0.821]],"weights":[-1.839590371068322,-0.9174153535756624,1.3549137596645424,0.6247725409753407],"scales":[0.866,0.5]},"target":{"family":"gaussian","centre":28.0,"scale":0.25,"log":false,"smearing":1.0,"limits":null,"possible":null,"is_yes_no":false},"bounds":{"below":4.403674641157174,"above":4.403674641157174,"spread":1.0,"knots":[21.702511233242838,21.702511233242838,21.702511233242838,21.702511233242838,21.702511233242838],"slopes":[0.0,0.0,0.0,0.0,0.0],"lowest":0.0,"highest":null,"log_scale":false,"scores":[-4.62807,-4.62556,-3.95554,-3.89359,-3.86934,-3.80887,-3.44906,-3.15684,-2.58969,-2.58627,-2.45343,-2.3878,-2.15337,-2.01033,-1.99603,-1.93348,-1.87039,-1.50145,-1.44148,-1.38048,-1.32057,-1.25165,-1.24188,-1.24115,-1.20904,-1.16954,-1.11518,-1.09892,-1.09182,-1.07166,-1.06148,-0.982724,-0.972511,-0.911705,-0.907481,-0.67976,-0.600737,-0.577098,-0.451421,-0.425987,-0.403179,-0.342573,-0.294955,-0.272679,-0.254111,-0.25287,-0.0151058,0.0,0.0,0.0,0.0,0.0,0.0,0.043775,0.17851,0.18585,0.550838,0.721423,0.840152,1.02352,1.03609,1.12594,1.21268,1.2148,1.2322,1.34883,1.44886,1.52863,1.54635,1.77221,2.07189,2.30203,2.365,2.38946,2.48221,2.51545,2.63808,2.71621,2.78146,2.96145,3.38881,3.42419,3.53292,3.75543,3.79727,4.06642,4.40367,4.63825]},"widening":{"missing":{"x":8.224602880546652,"z":1.9152670759693662},"correlation":0.020482158816275797,"outside":{"x":{"low":-2.7950000000000004,"high":12.905000000000001,"logged":false,"per_unit":3.9657450711128006,"farthest":7850000000.000001},"z":{"low":-4.33,"high":13.270000000000001,"logged":false,"per_unit":0.8860248538729188,"farthest":8800000000.0}},"unseen":{},"pooled":0.0,"borrowed":[]},"training_mean":28.466477272727275},"choice":{"algorithm":"kernel-ridge","settings":{"centres":4,"gamma":0.25,"alpha":0.1},"logged":false,"clipped":false,"parts":[]},"options":{"table":"sales","key":["id"],"time":"none","segment":null,"where":null,"target":"y","features":["x","z"],"exclude":[],"algorithm":"kernel-ridge","degree":null,"no_intercept":false,"param":{"centres":4},"sorted":[],"categorical":[],"derive":{},"log":[],"missing":"impute","outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"holdout","level":0.95,"seed":0,"entity":null,"family":"gaussian","exposure":null,"positive":null,"outcomes":[],"absorb":[],"robust":false,"cluster":[],"reference":{},"interact":[]},"columns":[{"name":"id","type":"bigint","kind":"integer"},{"name":"code","type":"text","kind":"text"},{"name":"day","type":"date","kind":"date"},{"name":"x","type":"double precision","kind":"number"},{"name":"z","type":"double precision","kind":"number"},{"name":"team","type":"text","kind":"text"},{"name":"flag","type":"boolean","kind":"boolean"},{"name":"price","type":"text","kind":"text"},{"name":"w","type":"bigint","kind":"integer"},{"name":"y","type":"double precision","kind":"number"},{"name":"claims","type":"bigint","kind":"integer"},{"name":"won","type":"boolean","kind":"boolean"},{"name":"wave","type":"double precision","kind":"number"}],"origin":{"table":{"catalog":null,"schema":"public","name":"sales"},"split":{"hashed":["id"],"seed":0,"fraction":0.2,"test_where":null,"time":null,"test_after":null,"fold_ends":[],"for_null_key":[],"last_id":240,"last_time":null,"unit":"row","time_window":null,"long_keys":true},"load_id":null,"holdout_model":null}}'),
	('collided', 1, 1799530171628856, 0, '{"format":1,"model":{"inputs":[{"name":"x","use":"number","typical":5.119878048780488,"span":[1.13,8.98],"window":null}],"preparation":{"numbers":[{"name":"x","input":"x","fill":5.119878048780487,"centre":5.0,"scale":0.5,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[],"factors":[]}],"levels":[],"sorted":[],"exposure":null,"absorbed":[]},"form":{"kind":"terms","degree":1,"weights":[0.058891028748880886,0.9631169345881708],"groups":null},"target":{"family":"gaussian","centre":28.0,"scale":0.25,"log":false,"smearing":1.0,"limits":null,"possible":null,"is_yes_no":false},"bounds":{"below":4.389309550550358,"above":4.389309550550358,"spread":1.0,"knots":[20.71210557443117,20.71210557443117,20.71210557443117,20.71210557443117,20.71210557443117],"slopes":[0.0,0.0,0.0,0.0,0.0],"lowest":0.0,"highest":null,"log_scale":false,"scores":[-5.06552,-4.21882,-3.59395,-3.42048,-3.32624,-3.31428,-3.20345,-3.14416,-2.91056,-2.70562,-2.69976,-2.69349,-2.52466,-2.34402,-2.28726,-2.28531,-2.21168,-2.15188,-2.10039,-2.00071,-1.92291,-1.83157,-1.65277,-1.51422,-1.48155,-1.38714,-1.34352,-1.32805,-1.18935,-1.11969,-1.11541,-1.06923,-1.05862,-1.0574,-0.95288,-0.672829,-0.497628,-0.391067,-0.298221,-0.190162,0.0,0.0,0.0,0.0,0.0,0.0,0.136834,0.163232,0.183596,0.272274,0.321211,0.408323,0.480978,0.55371,0.627492,0.799487,0.825814,0.921549,0.936929,1.02429,1.04636,1.13046,1.13482,1.21978,1.22525,1.26818,1.35789,1.42231,1.48202,1.78579,1.86443,2.02005,2.07164,2.22825,2.34655,2.75341,2.87361,2.89922,3.01724,3.08472,3.11684,3.12387,3.17913,3.91675,4.2209,4.38931,4.42438,5.55193]},"widening":{"missing":{"x":8.10615940302716},"correlation":0.0,"outside":{"x":{"low":-2.7950000000000004,"high":12.905000000000001,"logged":false,"per_unit":3.9061368372479257,"farthest":7850000000.000001}},"unseen":{},"pooled":0.0,"borrowed":[]},"training_mean":28.466477272727275},"choice":{"algorithm":"linear","settings":{"degree":1},"logged":false,"clipped":false,"parts":[]},"options":{"table":"sales","key":["id"],"time":"none","segment":null,"where":null,"target":"y","features":["x"],"exclude":[],"algorithm":"linear","degree":null,"no_intercept":false,"param":{},"sorted":[],"categorical":[],"derive":{},"log":[],"missing":"impute","outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"holdout","level":0.95,"seed":0,"entity":null,"family":"gaussian","exposure":null,"positive":null,"outcomes":[],"absorb":[],"robust":false,"cluster":[],"reference":{},"interact":[]},"columns":[{"name":"id","type":"bigint","kind":"integer"},{"name":"code","type":"text","kind":"text"},{"name":"day","type":"date","kind":"date"},{"name":"x","type":"double precision","kind":"number"},{"name":"z","type":"double precision","kind":"number"},{"name":"team","type":"text","kind":"text"},{"name":"flag","type":"boolean","kind":"boolean"},{"name":"price","type":"text","kind":"text"},{"name":"w","type":"bigint","kind":"integer"},{"name":"y","type":"double precision","kind":"number"},{"name":"claims","type":"bigint","kind":"integer"},{"name":"won","type":"boolean","kind":"boolean"},{"name":"wave","type":"double precision","kind":"number"}],"origin":{"table":{"catalog":null,"schema":"public","name":"sales"},"split":{"hashed":["id"],"seed":0,"fraction":0.2,"test_where":null,"time":null,"test_after":null,"fold_ends":[],"for_null_key":[],"last_id":240,"last_time":null,"unit":"row","time_window":null,"long_keys":true},"load_id":null,"holdout_model":null}}'),
	('salary', 1, 1799530173875257, 0, '{"format":1,"model":{"inputs":[{"name":"x","use":"number","typical":5.1860526315789475,"span":[1.02,8.98],"window":null},{"name":"z","use":"number","typical":3.0639999999999996,"span":[0.07,4.98],"window":null},{"name":"team","use":"text","typical":null,"span":null,"window":null}],"preparation":{"numbers":[{"name":"x","input":"x","fill":5.1860526315789475,"centre":5.0,"scale":0.5,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[],"factors":[]},{"name":"z","input":"z","fill":3.0639999999999996,"centre":3.0,"scale":0.5,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[],"factors":[]}],"levels":[{"category":{"name":"team","input":"team","levels":["O''Neil","api","web"],"part":null},"labels":["O''Neil","api","web"],"shares":[0.325,0.325,0.35]}],"sorted":[],"exposure":null,"absorbed":[]},"form":{"kind":"terms","degree":1,"weights":[-0.2598001872396209,1.001642075302907,-0.45338415185020703,0.0,0.06336429485343424,0.7809957493323125],"groups":null},"target":{"family":"gaussian","centre":28.0,"scale":0.25,"log":false,"smearing":1.0,"limits":null,"possible":null,"is_yes_no":false},"bounds":{"below":2.442173323332934,"above":2.442173323332934,"spread":1.0,"knots":[17.799566598594843,17.799566598594843,17.799566598594843,17.799566598594843,17.799566598594843],"slopes":[0.0,0.0,0.0,0.0,0.0],"lowest":0.0,"highest":null,"log_scale":false,"scores":[-2.85014,-2.44217,-1.9887,-1.9228,-1.78086,-1.49729,-1.3192,-0.974481,-0.803614,-0.745278,-0.727649,-0.679746,-0.606521,-0.518015,-0.409149,-0.384178,-0.292551,-0.189844,-0.118349,-0.0621445,-0.0535231,-0.015724,0.0,0.0,0.0593803,0.105091,0.191832,0.294631,0.336054,0.369059,0.408997,0.425531,0.480433,0.878211,0.975858,0.982183,1.08473,1.39757,1.65332,1.83431]},"widening":{"missing":{"x":9.088079914622647,"z":3.1453190525429053,"team":2.8261284612080386},"correlation":0.10731658278103583,"outside":{"x":{"low":-2.9600000000000004,"high":12.96,"logged":false,"per_unit":4.026222786628269,"farthest":7960000000.000001},"z":{"low":-2.3850000000000002,"high":7.4350000000000005,"logged":false,"per_unit":1.9245417007114554,"farthest":4910000000.0}},"unseen":{"team":8.012834925407752},"pooled":0.0,"borrowed":[]},"training_mean":28.451249999999998},"choice":{"algorithm":"linear","settings":{"degree":1},"logged":false,"clipped":false,"parts":[]},"options":{"table":"staff","key":["id"],"time":"none","segment":null,"where":null,"target":"y","features":["x","z","team"],"exclude":[],"algorithm":"linear","degree":null,"no_intercept":false,"param":{},"sorted":[],"categorical":["team"],"derive":{},"log":[],"missing":"impute","outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"all","level":0.95,"seed":0,"entity":null,"family":"gaussian","exposure":null,"positive":null,"outcomes":[],"absorb":[],"robust":false,"cluster":[],"reference":{},"interact":[]},"columns":[{"name":"id","type":"bigint","kind":"integer"},{"name":"x","type":"double precision","kind":"number"},{"name":"z","type":"double precision","kind":"number"},{"name":"team","type":"text","kind":"text"},{"name":"y","type":"double precision","kind":"number"}],"origin":{"table":{"catalog":null,"schema":"public","name":"staff"},"split":{"hashed":["id"],"seed":0,"fraction":0,"test_where":null,"time":null,"test_after":null,"fold_ends":[],"for_null_key":[],"last_id":40,"last_time":null,"unit":"row","time_window":null,"long_keys":true},"load_id":null,"holdout_model":null}}');
INSERT INTO regsql.drift_rows VALUES
	('logged', 1, 1799530165986428, '2027-01-09 21:29:26.287213', 'sales', 'x', 40, 0.25649158154709173, 7.5, NULL, 0, false),
	('logged', 1, 1799530165986428, '2027-01-09 21:29:26.287213', 'sales', 'z', 40, 2.9629720838149742, 0, NULL, 82.5, true),
	('logged', 1, 1799530165986428, '2027-01-09 21:29:26.287213', 'sales', 'team', 40, 0.08490347383795446, 0, 0, NULL, false),
	('kernel', 1, 1799530168726508, '2027-01-09 21:29:29.291242', 'sales', 'x', 40, 0.28112095914921664, 7.5, NULL, 0, false),
	('kernel', 1, 1799530168726508, '2027-01-09 21:29:29.291242', 'sales', 'z', 40, 2.9629720838149742, 0, NULL, 80, true);
INSERT INTO regsql.effect_rows VALUES
	('logged', 1, 1799530136752439, 'x', NULL, 1.13, 18.997009180124653, 0),
	('logged', 1, 1799530136752439, 'x', NULL, 1.67, 21.284271043790874, 1),
	('logged', 1, 1799530136752439, 'x', NULL, 2.41, 23.682284166911497, 2),
	('logged', 1, 1799530136752439, 'x', NULL, 3.4, 26.177298131525767, 3),
	('logged', 1, 1799530136752439, 'x', NULL, 3.7, 26.829530867576043, 4),
	('logged', 1, 1799530136752439, 'x', NULL, 4.38, 28.17988261910011, 5),
	('logged', 1, 1799530136752439, 'x', NULL, 5.57, 30.221745271001826, 6),
	('logged', 1, 1799530136752439, 'x', NULL, 6.1, 31.031925774140916, 7),
	('logged', 1, 1799530136752439, 'x', NULL, 6.51, 31.625055234298692, 8),
	('logged', 1, 1799530136752439, 'x', NULL, 7.51, 32.96808308880512, 9),
	('logged', 1, 1799530136752439, 'x', NULL, 8.01, 33.592397621254385, 10),
	('logged', 1, 1799530136752439, 'x', NULL, 8.85, 34.58172871727799, 11),
	('logged', 1, 1799530136752439, 'z', NULL, 0.08, 31.511159923126492, 12),
	('logged', 1, 1799530136752439, 'z', NULL, 0.45, 31.052200179542965, 13),
	('logged', 1, 1799530136752439, 'z', NULL, 1.16, 30.19013128841998, 14),
	('logged', 1, 1799530136752439, 'z', NULL, 2.2, 28.970399205312514, 15),
	('logged', 1, 1799530136752439, 'z', NULL, 2.49, 28.639154975432426, 16),
	('logged', 1, 1799530136752439, 'z', NULL, 2.9, 28.177296421653168, 17),
	('logged', 1, 1799530136752439, 'z', NULL, 3.36, 27.66797401349857, 18),
	('logged', 1, 1799530136752439, 'z', NULL, 3.66, 27.340777612789644, 19),
	('logged', 1, 1799530136752439, 'z', NULL, 3.93, 27.04961046742929, 20),
	('logged', 1, 1799530136752439, 'z', NULL, 4.64, 26.298661176682174, 21),
	('logged', 1, 1799530136752439, 'z', NULL, 4.71, 26.22576249868941, 22),
	('logged', 1, 1799530136752439, 'z', NULL, 4.86, 26.070230773167044, 23),
	('logged', 1, 1799530136752439, 'team', 'O''Neil', NULL, 27.061670842868256, 24),
	('logged', 1, 1799530136752439, 'team', 'api', NULL, 27.565447078049193, 25),
	('logged', 1, 1799530136752439, 'team', 'web', NULL, 29.64646331220097, 26),
	('grouped', 1, 1799530138938003, 'x', NULL, 1.27, 23.072429363509265, 0),
	('grouped', 1, 1799530138938003, 'x', NULL, 2.08, 24.243888407332523, 1),
	('grouped', 1, 1799530138938003, 'x', NULL, 2.91, 25.444272365818087, 2),
	('grouped', 1, 1799530138938003, 'x', NULL, 3.57, 26.398794549674072, 3),
	('grouped', 1, 1799530138938003, 'x', NULL, 4.11, 27.179767245556246, 4),
	('grouped', 1, 1799530138938003, 'x', NULL, 4.89, 28.307838917386047, 5),
	('grouped', 1, 1799530138938003, 'x', NULL, 5.75, 29.551610247865064, 6),
	('grouped', 1, 1799530138938003, 'x', NULL, 6.1, 30.057796254455358, 7),
	('grouped', 1, 1799530138938003, 'x', NULL, 6.48, 30.607369633039106, 8),
	('grouped', 1, 1799530138938003, 'x', NULL, 7.53, 32.12592765280999, 9),
	('grouped', 1, 1799530138938003, 'x', NULL, 8.12, 32.97921263534792, 10),
	('grouped', 1, 1799530138938003, 'x', NULL, 8.85, 34.03497202052197, 11),
	('grouped', 1, 1799530138938003, 'r', NULL, 0.2897435897435897, 26.4682482733775, 12),
	('grouped', 1, 1799530138938003, 'r', NULL, 0.6583629893238434, 27.06919844557236, 13),
	('grouped', 1, 1799530138938003, 'r', NULL, 0.8141592920353982, 27.323188916633956, 14),
	('grouped', 1, 1799530138938003, 'r', NULL, 0.8913043478260869, 27.448956400966544, 15),
	('grouped', 1, 1799530138938003, 'r', NULL, 1.1978984238178634, 27.948788376633, 16),
	('grouped', 1, 1799530138938003, 'r', NULL, 1.361111111111111, 28.214869577581585, 17),
	('grouped', 1, 1799530138938003, 'r', NULL, 1.5541284403669726, 28.52954047494886, 18),
	('grouped', 1, 1799530138938003, 'r', NULL, 1.741304347826087, 28.834688261382155, 19),
	('grouped', 1, 1799530138938003, 'r', NULL, 1.9036697247706427, 29.09938811533564, 20),
	('grouped', 1, 1799530138938003, 'r', NULL, 2.019867549668874, 29.28882226600913, 21),
	('grouped', 1, 1799530138938003, 'r', NULL, 2.810344827586207, 30.577515853002843, 22),
	('grouped', 1, 1799530138938003, 'r', NULL, 5.541353383458646, 35.02980475528527, 23),
	('grouped', 1, 1799530138938003, 'flag', NULL, 0, 28.487576834741823, 24),
	('grouped', 1, 1799530138938003, 'flag', NULL, 1, 28.89855116409898, 25),
	('absorbed', 1, 1799530139580577, 'x', NULL, 1.13, 20.130480418270057, 0),
	('absorbed', 1, 1799530139580577, 'x', NULL, 1.47, 20.825836124663123, 1),
	('absorbed', 1, 1799530139580577, 'x', NULL, 2.41, 22.748290136455736, 2),
	('absorbed', 1, 1799530139580577, 'x', NULL, 3.4, 24.773002340364968, 3),
	('absorbed', 1, 1799530139580577, 'x', NULL, 3.86, 25.713777707837956, 4),
	('absorbed', 1, 1799530139580577, 'x', NULL, 4.6, 27.22719895116405, 5),
	('absorbed', 1, 1799530139580577, 'x', NULL, 5.35, 28.761071832913473, 6),
	('absorbed', 1, 1799530139580577, 'x', NULL, 5.99, 30.06997669200631, 7),
	('absorbed', 1, 1799530139580577, 'x', NULL, 6.48, 31.072106974749268, 8),
	('absorbed', 1, 1799530139580577, 'x', NULL, 7.51, 33.178625732351804, 9),
	('absorbed', 1, 1799530139580577, 'x', NULL, 8.12, 34.426175676174665, 10),
	('absorbed', 1, 1799530139580577, 'x', NULL, 8.85, 35.91914528107744, 11),
	('absorbed', 1, 1799530139580577, 'z', NULL, 0.08, 30.796713832123007, 12),
	('absorbed', 1, 1799530139580577, 'z', NULL, 0.45, 30.40627877888547, 13),
	('absorbed', 1, 1799530139580577, 'z', NULL, 1, 29.82590234839722, 14),
	('absorbed', 1, 1799530139580577, 'z', NULL, 2.02, 28.74956787730994, 15),
	('absorbed', 1, 1799530139580577, 'z', NULL, 2.3, 28.45410351269775, 16),
	('absorbed', 1, 1799530139580577, 'z', NULL, 2.65, 28.0847730569325, 17),
	('absorbed', 1, 1799530139580577, 'z', NULL, 3.36, 27.335559846665866, 18),
	('absorbed', 1, 1799530139580577, 'z', NULL, 3.67, 27.008438585845216, 19),
	('absorbed', 1, 1799530139580577, 'z', NULL, 4.11, 26.544137441454627, 20),
	('absorbed', 1, 1799530139580577, 'z', NULL, 4.64, 25.98486560843868, 21),
	('absorbed', 1, 1799530139580577, 'z', NULL, 4.74, 25.87934262107719, 22),
	('absorbed', 1, 1799530139580577, 'z', NULL, 4.91, 25.699953542562643, 23),
	('poisson', 1, 1799530140318224, 'price', NULL, 1114.5, 5.335215084369526, 0),
	('poisson', 1, 1799530140318224, 'price', NULL, 1142.5, 5.288587846976436, 1),
	('poisson', 1, 1799530140318224, 'price', NULL, 1177.5, 5.230876428845931, 2),
	('poisson', 1, 1799530140318224, 'price', NULL, 1226.5, 5.151136919514622, 3),
	('poisson', 1, 1799530140318224, 'price', NULL, 1268.5, 5.08375695222729, 4),
	('poisson', 1, 1799530140318224, 'price', NULL, 1296.5, 5.039327339079225, 5),
	('poisson', 1, 1799530140318224, 'price', NULL, 1331.5, 4.9843359622548125, 6),
	('poisson', 1, 1799530140318224, 'price', NULL, 1359.5, 4.94077524118101, 7),
	('poisson', 1, 1799530140318224, 'price', NULL, 1401.5, 4.876146931095981, 8),
	('poisson', 1, 1799530140318224, 'price', NULL, 1436.5, 4.822936251317418, 9),
	('poisson', 1, 1799530140318224, 'price', NULL, 1471.5, 4.770306230096217, 10),
	('poisson', 1, 1799530140318224, 'price', NULL, 1499.5, 4.728616026887716, 11),
	('poisson', 1, 1799530140318224, 'x', NULL, 1.27, 4.972004908600016, 12),
	('poisson', 1, 1799530140318224, 'x', NULL, 2.08, 4.9818649419390555, 13),
	('poisson', 1, 1799530140318224, 'x', NULL, 2.91, 4.991988716919813, 14),
	('poisson', 1, 1799530140318224, 'x', NULL, 3.57, 5.000053629343437, 15),
	('poisson', 1, 1799530140318224, 'x', NULL, 4.11, 5.006661884423473, 16),
	('poisson', 1, 1799530140318224, 'x', NULL, 4.89, 5.016222563557628, 17),
	('poisson', 1, 1799530140318224, 'x', NULL, 5.75, 5.0267849883341915, 18),
	('poisson', 1, 1799530140318224, 'x', NULL, 6.1, 5.03109001454991, 19),
	('poisson', 1, 1799530140318224, 'x', NULL, 6.48, 5.0357682175878855, 20),
	('poisson', 1, 1799530140318224, 'x', NULL, 7.53, 5.048717460044756, 21),
	('poisson', 1, 1799530140318224, 'x', NULL, 8.12, 5.056008307582394, 22),
	('poisson', 1, 1799530140318224, 'x', NULL, 8.85, 5.0650437610264945, 23),
	('logistic', 1, 1799530140963136, 'team', 'O''Neil', NULL, 0.5198521228664634, 0),
	('logistic', 1, 1799530140963136, 'team', 'api', NULL, 0.517703783571251, 1),
	('logistic', 1, 1799530140963136, 'team', 'web', NULL, 0.5594962835014452, 2),
	('logistic', 1, 1799530140963136, 'x', NULL, 1.27, 0.09213787585721284, 3),
	('logistic', 1, 1799530140963136, 'x', NULL, 2.08, 0.14883128048073124, 4),
	('logistic', 1, 1799530140963136, 'x', NULL, 2.91, 0.23048934892142747, 5),
	('logistic', 1, 1799530140963136, 'x', NULL, 3.57, 0.3121334841652008, 6),
	('logistic', 1, 1799530140963136, 'x', NULL, 4.11, 0.3879617668193004, 7),
	('logistic', 1, 1799530140963136, 'x', NULL, 4.89, 0.5061394398133096, 8),
	('logistic', 1, 1799530140963136, 'x', NULL, 5.75, 0.6367422161442952, 9),
	('logistic', 1, 1799530140963136, 'x', NULL, 6.1, 0.6865542124337212, 10),
	('logistic', 1, 1799530140963136, 'x', NULL, 6.48, 0.7368354941359972, 11),
	('logistic', 1, 1799530140963136, 'x', NULL, 7.53, 0.8492478671965482, 12),
	('logistic', 1, 1799530140963136, 'x', NULL, 8.12, 0.894151356961523, 13),
	('logistic', 1, 1799530140963136, 'x', NULL, 8.85, 0.9336881404709566, 14),
	('logistic', 1, 1799530140963136, 'z', NULL, 0.08, 0.7530513997354225, 15),
	('logistic', 1, 1799530140963136, 'z', NULL, 0.45, 0.726888694807962, 16),
	('logistic', 1, 1799530140963136, 'z', NULL, 0.99, 0.6865731320137178, 17),
	('logistic', 1, 1799530140963136, 'z', NULL, 2.02, 0.6040111881078134, 18),
	('logistic', 1, 1799530140963136, 'z', NULL, 2.21, 0.5881761680279474, 19),
	('logistic', 1, 1799530140963136, 'z', NULL, 2.69, 0.5476419826973259, 20),
	('logistic', 1, 1799530140963136, 'z', NULL, 3.15, 0.5083750716658861, 21),
	('logistic', 1, 1799530140963136, 'z', NULL, 3.65, 0.4656360641917207, 22),
	('logistic', 1, 1799530140963136, 'z', NULL, 4.01, 0.4350623025361548, 23),
	('logistic', 1, 1799530140963136, 'z', NULL, 4.66, 0.38081778775932074, 24),
	('logistic', 1, 1799530140963136, 'z', NULL, 4.77, 0.3718077131262477, 25),
	('logistic', 1, 1799530140963136, 'z', NULL, 4.91, 0.360426710404089, 26),
	('splines', 1, 1799530141817799, 'x', NULL, 1.13, 21.22789216216781, 0),
	('splines', 1, 1799530141817799, 'x', NULL, 1.47, 21.783059999199438, 1),
	('splines', 1, 1799530141817799, 'x', NULL, 2.41, 23.394663960501234, 2),
	('splines', 1, 1799530141817799, 'x', NULL, 3.4, 25.22107309616175, 3),
	('splines', 1, 1799530141817799, 'x', NULL, 3.86, 26.054624788597184, 4),
	('splines', 1, 1799530141817799, 'x', NULL, 4.6, 27.27255636702876, 5),
	('splines', 1, 1799530141817799, 'x', NULL, 5.35, 28.565050403595396, 6),
	('splines', 1, 1799530141817799, 'x', NULL, 5.99, 29.71630450154214, 7),
	('splines', 1, 1799530141817799, 'x', NULL, 6.48, 30.6603364554339, 8),
	('splines', 1, 1799530141817799, 'x', NULL, 7.51, 32.76403133268389, 9),
	('splines', 1, 1799530141817799, 'x', NULL, 8.12, 34.07734369292076, 10),
	('splines', 1, 1799530141817799, 'x', NULL, 8.85, 35.71838833691051, 11),
	('splines', 1, 1799530141817799, 'day', '2024-01-05', 19727, 28.158186314407978, 12),
	('splines', 1, 1799530141817799, 'day', '2024-01-15', 19737, 28.06936607371133, 13),
	('splines', 1, 1799530141817799, 'day', '2024-01-25', 19747, 27.980826001455558, 14),
	('splines', 1, 1799530141817799, 'day', '2024-02-06', 19759, 27.874946492975376, 15),
	('splines', 1, 1799530141817799, 'day', '2024-02-16', 19769, 27.871830075770074, 16),
	('splines', 1, 1799530141817799, 'day', '2024-02-26', 19779, 27.925391690083714, 17),
	('splines', 1, 1799530141817799, 'day', '2024-03-07', 19789, 27.97905623436355, 18),
	('splines', 1, 1799530141817799, 'day', '2024-03-17', 19799, 28.0328239064113, 19),
	('splines', 1, 1799530141817799, 'day', '2024-03-27', 19809, 28.057360020081887, 20),
	('splines', 1, 1799530141817799, 'day', '2024-04-08', 19821, 28.06336123200658, 21),
	('splines', 1, 1799530141817799, 'day', '2024-04-18', 19831, 28.06836322246315, 22),
	('splines', 1, 1799530141817799, 'day', '2024-04-28', 19841, 28.073366104470367, 23),
	('boosted', 1, 1799530143066430, 'x', NULL, 1.27, 28.11632339830203, 0),
	('boosted', 1, 1799530143066430, 'x', NULL, 2.08, 28.11632339830203, 1),
	('boosted', 1, 1799530143066430, 'x', NULL, 2.91, 28.11632339830203, 2),
	('boosted', 1, 1799530143066430, 'x', NULL, 3.57, 28.11632339830203, 3),
	('boosted', 1, 1799530143066430, 'x', NULL, 4.11, 28.11632339830203, 4),
	('boosted', 1, 1799530143066430, 'x', NULL, 4.89, 28.268661687637884, 5),
	('boosted', 1, 1799530143066430, 'x', NULL, 5.75, 28.368958174834827, 6),
	('boosted', 1, 1799530143066430, 'x', NULL, 6.1, 29.17385509904426, 7),
	('boosted', 1, 1799530143066430, 'x', NULL, 6.48, 29.17385509904426, 8),
	('boosted', 1, 1799530143066430, 'x', NULL, 7.53, 29.17385509904426, 9),
	('boosted', 1, 1799530143066430, 'x', NULL, 8.12, 29.17385509904426, 10),
	('boosted', 1, 1799530143066430, 'x', NULL, 8.85, 29.17385509904426, 11),
	('boosted', 1, 1799530143066430, 'team', 'O''Neil', NULL, 28.49176683886432, 12),
	('boosted', 1, 1799530143066430, 'team', 'api', NULL, 28.61950905363069, 13),
	('boosted', 1, 1799530143066430, 'team', 'web', NULL, 28.61950905363069, 14),
	('boosted', 1, 1799530143066430, 'z', NULL, 0.08, 28.472518298779455, 15),
	('boosted', 1, 1799530143066430, 'z', NULL, 0.45, 28.472518298779455, 16),
	('boosted', 1, 1799530143066430, 'z', NULL, 0.99, 28.568101548405895, 17),
	('boosted', 1, 1799530143066430, 'z', NULL, 2.02, 28.568101548405895, 18),
	('boosted', 1, 1799530143066430, 'z', NULL, 2.21, 28.568101548405895, 19),
	('boosted', 1, 1799530143066430, 'z', NULL, 2.69, 28.568101548405895, 20),
	('boosted', 1, 1799530143066430, 'z', NULL, 3.15, 28.568101548405895, 21),
	('boosted', 1, 1799530143066430, 'z', NULL, 3.65, 28.568101548405895, 22),
	('boosted', 1, 1799530143066430, 'z', NULL, 4.01, 28.568101548405895, 23),
	('boosted', 1, 1799530143066430, 'z', NULL, 4.66, 28.568101548405895, 24),
	('boosted', 1, 1799530143066430, 'z', NULL, 4.77, 28.568101548405895, 25),
	('boosted', 1, 1799530143066430, 'z', NULL, 4.91, 28.568101548405895, 26),
	('kernel', 1, 1799530145014864, 'x', NULL, 1.27, 21.692133772756463, 0),
	('kernel', 1, 1799530145014864, 'x', NULL, 2.08, 22.407247216869518, 1),
	('kernel', 1, 1799530145014864, 'x', NULL, 2.91, 23.632753254777615, 2),
	('kernel', 1, 1799530145014864, 'x', NULL, 3.57, 24.91091994027937, 3),
	('kernel', 1, 1799530145014864, 'x', NULL, 4.11, 26.106329022456702, 4),
	('kernel', 1, 1799530145014864, 'x', NULL, 4.89, 27.969436007909874, 5),
	('kernel', 1, 1799530145014864, 'x', NULL, 5.75, 30.03898176969119, 6),
	('kernel', 1, 1799530145014864, 'x', NULL, 6.1, 30.83833186442594, 7),
	('kernel', 1, 1799530145014864, 'x', NULL, 6.48, 31.65481784647762, 8),
	('kernel', 1, 1799530145014864, 'x', NULL, 7.53, 33.51579518039523, 9),
	('kernel', 1, 1799530145014864, 'x', NULL, 8.12, 34.24359515053589, 10),
	('kernel', 1, 1799530145014864, 'x', NULL, 8.85, 34.78900956794695, 11),
	('kernel', 1, 1799530145014864, 'z', NULL, 0.08, 30.631538382176107, 12),
	('kernel', 1, 1799530145014864, 'z', NULL, 0.45, 30.413939409503417, 13),
	('kernel', 1, 1799530145014864, 'z', NULL, 0.99, 30.04174271201136, 14),
	('kernel', 1, 1799530145014864, 'z', NULL, 2.02, 29.1956613175167, 15),
	('kernel', 1, 1799530145014864, 'z', NULL, 2.21, 29.02700465714938, 16),
	('kernel', 1, 1799530145014864, 'z', NULL, 2.69, 28.59397412580566, 17),
	('kernel', 1, 1799530145014864, 'z', NULL, 3.15, 28.179490659955974, 18),
	('kernel', 1, 1799530145014864, 'z', NULL, 3.65, 27.743281904334026, 19),
	('kernel', 1, 1799530145014864, 'z', NULL, 4.01, 27.446144976199427, 20),
	('kernel', 1, 1799530145014864, 'z', NULL, 4.66, 26.962118102526592, 21),
	('kernel', 1, 1799530145014864, 'z', NULL, 4.77, 26.888233584098376, 22),
	('kernel', 1, 1799530145014864, 'z', NULL, 4.91, 26.79794547305079, 23),
	('blend', 1, 1799530147166390, 'x', NULL, 1.27, 24.990014562589867, 0),
	('blend', 1, 1799530147166390, 'x', NULL, 2.08, 25.802573623073098, 1),
	('blend', 1, 1799530147166390, 'x', NULL, 2.91, 27.360863309123808, 2),
	('blend', 1, 1799530147166390, 'x', NULL, 3.57, 29.253966682091445, 3),
	('blend', 1, 1799530147166390, 'x', NULL, 4.11, 30.224405660031444, 4),
	('blend', 1, 1799530147166390, 'x', NULL, 4.89, 32.307892446511964, 5),
	('blend', 1, 1799530147166390, 'x', NULL, 5.75, 33.94150971150117, 6),
	('blend', 1, 1799530147166390, 'x', NULL, 6.1, 34.669330103112486, 7),
	('blend', 1, 1799530147166390, 'x', NULL, 6.48, 35.42556860903897, 8),
	('blend', 1, 1799530147166390, 'x', NULL, 7.53, 37.0004846501014, 9),
	('blend', 1, 1799530147166390, 'x', NULL, 8.12, 37.97379032770938, 10),
	('blend', 1, 1799530147166390, 'x', NULL, 8.85, 39.500634890573494, 11),
	('blend', 1, 1799530147166390, 'z', NULL, 0.08, 33.38739333710574, 12),
	('blend', 1, 1799530147166390, 'z', NULL, 0.45, 32.47958540738828, 13),
	('blend', 1, 1799530147166390, 'z', NULL, 0.99, 30.837396932640843, 14),
	('blend', 1, 1799530147166390, 'z', NULL, 2.02, 29.02225809334679, 15),
	('blend', 1, 1799530147166390, 'z', NULL, 2.21, 29.068558000472738, 16),
	('blend', 1, 1799530147166390, 'z', NULL, 2.69, 31.493040631331727, 17),
	('blend', 1, 1799530147166390, 'z', NULL, 3.15, 33.317465426906686, 18),
	('blend', 1, 1799530147166390, 'z', NULL, 3.65, 34.87065323068421, 19),
	('blend', 1, 1799530147166390, 'z', NULL, 4.01, 35.2352297344499, 20),
	('blend', 1, 1799530147166390, 'z', NULL, 4.66, 33.24878377522437, 21),
	('blend', 1, 1799530147166390, 'z', NULL, 4.77, 32.57897288799759, 22),
	('blend', 1, 1799530147166390, 'z', NULL, 4.91, 31.805037368759123, 23),
	('imported', 1, 1799530162272074, 'x', NULL, 1.27, 28.11632339830203, 0),
	('imported', 1, 1799530162272074, 'x', NULL, 2.08, 28.11632339830203, 1),
	('imported', 1, 1799530162272074, 'x', NULL, 2.91, 28.11632339830203, 2),
	('imported', 1, 1799530162272074, 'x', NULL, 3.57, 28.11632339830203, 3),
	('imported', 1, 1799530162272074, 'x', NULL, 4.11, 28.11632339830203, 4),
	('imported', 1, 1799530162272074, 'x', NULL, 4.89, 28.268661687637884, 5),
	('imported', 1, 1799530162272074, 'x', NULL, 5.75, 28.368958174834827, 6),
	('imported', 1, 1799530162272074, 'x', NULL, 6.1, 29.17385509904426, 7),
	('imported', 1, 1799530162272074, 'x', NULL, 6.48, 29.17385509904426, 8),
	('imported', 1, 1799530162272074, 'x', NULL, 7.53, 29.17385509904426, 9),
	('imported', 1, 1799530162272074, 'x', NULL, 8.12, 29.17385509904426, 10),
	('imported', 1, 1799530162272074, 'x', NULL, 8.85, 29.17385509904426, 11),
	('imported', 1, 1799530162272074, 'team', 'O''Neil', NULL, 28.49176683886432, 12),
	('imported', 1, 1799530162272074, 'team', 'api', NULL, 28.61950905363069, 13),
	('imported', 1, 1799530162272074, 'team', 'web', NULL, 28.61950905363069, 14),
	('imported', 1, 1799530162272074, 'z', NULL, 0.08, 28.472518298779455, 15),
	('imported', 1, 1799530162272074, 'z', NULL, 0.45, 28.472518298779455, 16),
	('imported', 1, 1799530162272074, 'z', NULL, 0.99, 28.568101548405895, 17),
	('imported', 1, 1799530162272074, 'z', NULL, 2.02, 28.568101548405895, 18),
	('imported', 1, 1799530162272074, 'z', NULL, 2.21, 28.568101548405895, 19),
	('imported', 1, 1799530162272074, 'z', NULL, 2.69, 28.568101548405895, 20),
	('imported', 1, 1799530162272074, 'z', NULL, 3.15, 28.568101548405895, 21),
	('imported', 1, 1799530162272074, 'z', NULL, 3.65, 28.568101548405895, 22),
	('imported', 1, 1799530162272074, 'z', NULL, 4.01, 28.568101548405895, 23),
	('imported', 1, 1799530162272074, 'z', NULL, 4.66, 28.568101548405895, 24),
	('imported', 1, 1799530162272074, 'z', NULL, 4.77, 28.568101548405895, 25),
	('imported', 1, 1799530162272074, 'z', NULL, 4.91, 28.568101548405895, 26),
	('logged', 2, 1799530165986428, 'x', NULL, 1.13, 19.165053906874427, 0),
	('logged', 2, 1799530165986428, 'x', NULL, 1.99, 22.45763028712857, 1),
	('logged', 2, 1799530165986428, 'x', NULL, 2.62, 24.256459067582316, 2),
	('logged', 2, 1799530165986428, 'x', NULL, 3.4, 26.093610183273444, 3),
	('logged', 2, 1799530165986428, 'x', NULL, 3.86, 27.037890921865902, 4),
	('logged', 2, 1799530165986428, 'x', NULL, 4.46, 28.154743128337124, 5),
	('logged', 2, 1799530165986428, 'x', NULL, 5.57, 29.96344805495077, 6),
	('logged', 2, 1799530165986428, 'x', NULL, 6.1, 30.736232169319567, 7),
	('logged', 2, 1799530165986428, 'x', NULL, 6.44, 31.206844859010722, 8),
	('logged', 2, 1799530165986428, 'x', NULL, 7.37, 32.408694080807415, 9),
	('logged', 2, 1799530165986428, 'x', NULL, 8.01, 33.173644137807955, 10),
	('logged', 2, 1799530165986428, 'x', NULL, 8.85, 34.11353383581239, 11),
	('logged', 2, 1799530165986428, 'team', 'O''Neil', NULL, 27.044920029287248, 12),
	('logged', 2, 1799530165986428, 'team', 'api', NULL, 27.46807386849674, 13),
	('logged', 2, 1799530165986428, 'team', 'web', NULL, 29.959679501356185, 14),
	('logged', 2, 1799530165986428, 'z', NULL, 0.14, 30.351261211013092, 15),
	('logged', 2, 1799530165986428, 'z', NULL, 1, 29.904653340261955, 16),
	('logged', 2, 1799530165986428, 'z', NULL, 2.21, 29.287391875810123, 17),
	('logged', 2, 1799530165986428, 'z', NULL, 2.9, 28.941121082285576, 18),
	('logged', 2, 1799530165986428, 'z', NULL, 3.65, 28.5693817016681, 19),
	('logged', 2, 1799530165986428, 'z', NULL, 4.1, 28.348633955147648, 20),
	('logged', 2, 1799530165986428, 'z', NULL, 4.64, 28.085986965080263, 21),
	('logged', 2, 1799530165986428, 'z', NULL, 4.84, 27.989329035798704, 22),
	('logged', 2, 1799530165986428, 'z', NULL, 5.13, 27.849765599685565, 23),
	('logged', 2, 1799530165986428, 'z', NULL, 6.779999999999999, 27.06883875185173, 24),
	('logged', 2, 1799530165986428, 'z', NULL, 7.46, 26.75340949895472, 25),
	('logged', 2, 1799530165986428, 'z', NULL, 8.690000000000001, 26.192161671388988, 26),
	('kernel', 2, 1799530168726508, 'x', NULL, 1.33, 22.448464831977727, 0),
	('kernel', 2, 1799530168726508, 'x', NULL, 2.2, 22.85887376121864, 1),
	('kernel', 2, 1799530168726508, 'x', NULL, 2.91, 23.66606467011962, 2),
	('kernel', 2, 1799530168726508, 'x', NULL, 3.55, 24.729964099881748, 3),
	('kernel', 2, 1799530168726508, 'x', NULL, 4.13, 25.92224025568075, 4),
	('kernel', 2, 1799530168726508, 'x', NULL, 4.77, 27.415962076513367, 5),
	('kernel', 2, 1799530168726508, 'x', NULL, 5.75, 29.84690555663756, 6),
	('kernel', 2, 1799530168726508, 'x', NULL, 6.16, 30.838105027596995, 7),
	('kernel', 2, 1799530168726508, 'x', NULL, 6.46, 31.530326049356002, 8),
	('kernel', 2, 1799530168726508, 'x', NULL, 7.51, 33.59585547053341, 9),
	('kernel', 2, 1799530168726508, 'x', NULL, 8.12, 34.45913617524906, 10),
	('kernel', 2, 1799530168726508, 'x', NULL, 8.74, 35.04370568585864, 11),
	('kernel', 2, 1799530168726508, 'z', NULL, 0.14, 29.886436210058182, 12),
	('kernel', 2, 1799530168726508, 'z', NULL, 0.99, 29.582792463610314, 13),
	('kernel', 2, 1799530168726508, 'z', NULL, 2.2, 29.129749145710274, 14),
	('kernel', 2, 1799530168726508, 'z', NULL, 3.1, 28.7967390540373, 15),
	('kernel', 2, 1799530168726508, 'z', NULL, 3.79, 28.555153632597214, 16),
	('kernel', 2, 1799530168726508, 'z', NULL, 4.5, 28.32729567877817, 17),
	('kernel', 2, 1799530168726508, 'z', NULL, 4.74, 28.25629333327071, 18),
	('kernel', 2, 1799530168726508, 'z', NULL, 4.98, 28.18875875380294, 19),
	('kernel', 2, 1799530168726508, 'z', NULL, 6.25, 27.897928404279003, 20),
	('kernel', 2, 1799530168726508, 'z', NULL, 6.87, 27.801773579758514, 21),
	('kernel', 2, 1799530168726508, 'z', NULL, 7.51, 27.736796786805712, 22),
	('kernel', 2, 1799530168726508, 'z', NULL, 8.690000000000001, 27.70991486658098, 23),
	('collided', 1, 1799530171628856, 'x', NULL, 1.33, 21.166285815118353, 0),
	('collided', 1, 1799530171628856, 'x', NULL, 2.2, 22.842109281301763, 1),
	('collided', 1, 1799530171628856, 'x', NULL, 2.91, 24.20973532841697, 2),
	('collided', 1, 1799530171628856, 'x', NULL, 3.55, 25.442525004689823, 3),
	('collided', 1, 1799530171628856, 'x', NULL, 4.13, 26.559740648812102, 4),
	('collided', 1, 1799530171628856, 'x', NULL, 4.77, 27.792530325084957, 5),
	('collided', 1, 1799530171628856, 'x', NULL, 5.75, 29.680239516877784, 6),
	('collided', 1, 1799530171628856, 'x', NULL, 6.16, 30.469995403240087, 7),
	('collided', 1, 1799530171628856, 'x', NULL, 6.46, 31.04786556399298, 8),
	('collided', 1, 1799530171628856, 'x', NULL, 7.51, 33.07041112662814, 9),
	('collided', 1, 1799530171628856, 'x', NULL, 8.12, 34.2454137868257, 10),
	('collided', 1, 1799530171628856, 'x', NULL, 8.74, 35.43967878571504, 11),
	('salary', 1, 1799530173875257, 'x', NULL, 1.13, 20.325824049134887, 0),
	('salary', 1, 1799530173875257, 'x', NULL, 1.33, 20.72648087925605, 1),
	('salary', 1, 1799530173875257, 'x', NULL, 2.41, 22.890027761910336, 2),
	('salary', 1, 1799530173875257, 'x', NULL, 3.48, 25.033541803058554, 3),
	('salary', 1, 1799530173875257, 'x', NULL, 4.38, 26.836497538603783, 4),
	('salary', 1, 1799530173875257, 'x', NULL, 5.33, 28.739617481679307, 5),
	('salary', 1, 1799530173875257, 'x', NULL, 5.92, 29.92155513053674, 6),
	('salary', 1, 1799530173875257, 'x', NULL, 6.2, 30.48247469270637, 7),
	('salary', 1, 1799530173875257, 'x', NULL, 6.84, 31.76457654909409, 8),
	('salary', 1, 1799530173875257, 'x', NULL, 7.53, 33.1468426130121, 9),
	('salary', 1, 1799530173875257, 'x', NULL, 8.3, 34.68937140897858, 10),
	('salary', 1, 1799530173875257, 'x', NULL, 8.85, 35.791177691811775, 11),
	('salary', 1, 1799530173875257, 'team', 'O''Neil', NULL, 27.275482367625294, 12),
	('salary', 1, 1799530173875257, 'team', 'api', NULL, 27.528939547039034, 13),
	('salary', 1, 1799530173875257, 'team', 'web', NULL, 30.39946536495455, 14),
	('salary', 1, 1799530173875257, 'z', NULL, 0.45, 30.821542345872878, 15),
	('salary', 1, 1799530173875257, 'z', NULL, 0.74, 30.558579537799762, 16),
	('salary', 1, 1799530173875257, 'z', NULL, 1.83, 29.57020208676631, 17),
	('salary', 1, 1799530173875257, 'z', NULL, 2.13, 29.298171595656186, 18),
	('salary', 1, 1799530173875257, 'z', NULL, 2.49, 28.971735006324035, 19),
	('salary', 1, 1799530173875257, 'z', NULL, 3.1, 28.418606341066788, 20),
	('salary', 1, 1799530173875257, 'z', NULL, 3.56, 28.001492921364594, 21),
	('salary', 1, 1799530173875257, 'z', NULL, 3.93, 27.665988648995445, 22),
	('salary', 1, 1799530173875257, 'z', NULL, 4.45, 27.194469131071223, 23),
	('salary', 1, 1799530173875257, 'z', NULL, 4.66, 27.004047787294137, 24),
	('salary', 1, 1799530173875257, 'z', NULL, 4.79, 26.886167907813086, 25),
	('salary', 1, 1799530173875257, 'z', NULL, 4.91, 26.777355711369033, 26);
INSERT INTO regsql.explained_tables VALUES
	('logged', 'offers', '{"schema": "public", "name": "offers", "catalog": null, "where": null, "top": 2, "fingerprint": {"recipe": "b526dd189030199", "width": 0, "blocks": [[0, 8, "519d384ee41dd60"]], "by_value": true, "buckets": null}}', 2, 1799530167736880);
INSERT INTO regsql.explanation_rows VALUES
	('logged', 'k101', 'x', '5.09', 1799530167736880, NULL, 1, 1.2761912154353787, 27.888321895634185),
	('logged', 'k101', 'z', '2.75', 1799530167736880, NULL, 2, 0.7726930032078361, 27.888321895634185),
	('logged', 'k101', '(others)', NULL, 1799530167736880, NULL, 3, -0.7346889480507812, 27.888321895634185),
	('logged', 'k102', 'z', '0.14', 1799530167736880, NULL, 1, 2.1493855536469884, 27.888321895634185),
	('logged', 'k102', 'team', 'web', 1799530167736880, NULL, 2, 1.8226241610094949, 27.888321895634185),
	('logged', 'k102', '(others)', NULL, 1799530167736880, NULL, 3, -1.7763568394002505e-15, 27.888321895634185),
	('logged', 'k103', 'x', '2.15', 1799530167736880, NULL, 1, -5.004158031754024, 27.888321895634185),
	('logged', 'k103', 'z', '3.77', 1799530167736880, NULL, 2, 0.24209621146331983, 27.888321895634185),
	('logged', 'k103', '(others)', NULL, 1799530167736880, NULL, 3, 3.552713678800501e-15, 27.888321895634185),
	('logged', 'k104', 'x', '8.59', 1799530167736880, NULL, 1, 5.963925462494122, 27.888321895634185),
	('logged', 'k104', 'z', '2.69', 1799530167736880, NULL, 2, 0.8786608592645972, 27.888321895634185),
	('logged', 'k104', '(others)', NULL, 1799530167736880, NULL, 3, 1.7763568394002505e-15, 27.888321895634185),
	('logged', 'k105', 'x', '3.49', 1799530167736880, NULL, 1, -1.6679020297343978, 27.888321895634185),
	('logged', 'k105', 'z', '1.65', 1799530167736880, NULL, 2, 1.2587890252358989, 27.888321895634185),
	('logged', 'k105', '(others)', NULL, 1799530167736880, NULL, 3, -0.7035369851731605, 27.888321895634185),
	('logged', 'k106', 'team', 'web', 1799530167736880, NULL, 1, 1.7656474940814633, 27.888321895634185),
	('logged', 'k106', 'z', '3.94', 1799530167736880, NULL, 2, 0.1895442742870319, 27.888321895634185),
	('logged', 'k106', '(others)', NULL, 1799530167736880, NULL, 3, 0.09431564525694469, 27.888321895634185),
	('logged', 'k107', 'x', '7.62', 1799530167736880, NULL, 1, 4.883229185605218, 27.888321895634185),
	('logged', 'k107', 'z', '1.52', 1799530167736880, NULL, 2, 1.4970399871623492, 27.888321895634185),
	('logged', 'k107', '(others)', NULL, 1799530167736880, NULL, 3, 0, 27.888321895634185),
	('logged', 'k108', 'z', '2.27', 1799530167736880, NULL, 1, 1.0010194847630363, 27.888321895634185),
	('logged', 'k108', 'x', '4.27', 1799530167736880, NULL, 2, -0.12752547653231971, 27.888321895634185),
	('logged', 'k108', '(others)', NULL, 1799530167736880, NULL, 3, -1.7763568394002505e-15, 27.888321895634185);
INSERT INTO regsql.feature_rows VALUES
	('logged', 1, 1799530136752439, 'x', 'number', 3, 'logged; scaled; missing becomes 4.19852', 5.093676221150369, true),
	('logged', 1, 1799530136752439, 'z', 'number', 0, 'scaled; missing becomes 2.89347', 1.2759289903032474, true),
	('logged', 1, 1799530136752439, 'team', 'text', 0, '3 levels, a term each', 0.6175331371247541, true),
	('logged', 1, 1799530136752439, 'code', 'text', NULL, 'left out: it is the key', NULL, false),
	('grouped', 1, 1799530138938003, 'x', 'number', 3, 'scaled; missing becomes 5.1363', 3.5119387508227193, true),
	('grouped', 1, 1799530138938003, 'r', 'number', 3, 'scaled; missing becomes 1.65868', 0.674040363302705, true),
	('grouped', 1, 1799530138938003, 'flag', 'boolean', 0, 'scaled; missing becomes 0.306122', -0.04883051564014984, true),
	('grouped', 1, 1799530138938003, 'id', 'integer', NULL, 'left out: it is the key', NULL, false),
	('absorbed', 1, 1799530139580577, 'x', 'number', 3, 'scaled; missing becomes 4.92228; training rows without it dropped', 5.945461113038518, true),
	('absorbed', 1, 1799530139580577, 'z', 'number', 0, 'scaled; missing becomes 2.83807; training rows without it dropped', 1.638851151360786, true),
	('absorbed', 1, 1799530139580577, 'team', 'text', 0, 'absorbed: a fixed effect for each of 3 levels; training rows without it dropped', 1.3253527978831818, true),
	('absorbed', 1, 1799530139580577, 'id', 'integer', NULL, 'left out: it is the key', NULL, false),
	('poisson', 1, 1799530140318224, 'price', 'number', 0, 'scaled; missing becomes 1,310.5', 0.009265391623376251, true),
	('poisson', 1, 1799530140318224, 'x', 'number', 3, 'scaled; missing becomes 5.1363', 0.005445858226073463, true),
	('poisson', 1, 1799530140318224, 'w', 'number', 0, 'the exposure: the prediction grows in step with it', NULL, true),
	('poisson', 1, 1799530140318224, 'id', 'integer', NULL, 'left out: it is the key', NULL, false),
	('logistic', 1, 1799530140963136, 'team', 'text', 0, '3 levels, a term each', 0.023530906514863448, true),
	('logistic', 1, 1799530140963136, 'x', 'number', 3, 'scaled; missing becomes 5.1363', 0.010768168843370729, true),
	('logistic', 1, 1799530140963136, 'z', 'number', 0, 'scaled; missing becomes 2.80939', -0.057334762975060904, true),
	('logistic', 1, 1799530140963136, 'id', 'integer', NULL, 'left out: it is the key', NULL, false),
	('splines', 1, 1799530141817799, 'x', 'number', 3, 'scaled; missing becomes 4.92228', 0.15706749641793377, true),
	('splines', 1, 1799530141817799, 'day', 'time', 0, 'a trend in days since 1970; weekday: 7 levels, a term each', -0.007138686383500084, true),
	('splines', 1, 1799530141817799, 'id', 'integer', NULL, 'left out: it is the key', NULL, false),
	('boosted', 1, 1799530143066430, 'x', 'number', 3, 'scaled; missing becomes 5.1363', 0.02461956816239952, true),
	('boosted', 1, 1799530143066430, 'team', 'text', 0, '3 levels, each replaced by its mean target', 0.0026678487096034598, true),
	('boosted', 1, 1799530143066430, 'z', 'number', 0, 'scaled; missing becomes 2.80939', 0.00019703694386585813, true),
	('boosted', 1, 1799530143066430, 'id', 'integer', NULL, 'left out: it is the key', NULL, false),
	('kernel', 1, 1799530145014864, 'x', 'number', 3, 'scaled; missing becomes 5.1363', 4.855920265962678, true),
	('kernel', 1, 1799530145014864, 'z', 'number', 0, 'scaled; missing becomes 2.80939', 0.33453458824577886, true),
	('kernel', 1, 1799530145014864, 'id', 'integer', NULL, 'left out: it is the key', NULL, false),
	('blend', 1, 1799530147166390, 'x', 'number', 3, 'scaled; missing becomes 5.1363', 4.79075710273869, true),
	('blend', 1, 1799530147166390, 'z', 'number', 0, 'scaled; missing becomes 2.80939', 2.0803887238758407, true),
	('blend', 1, 1799530147166390, 'id', 'integer', NULL, 'left out: it is the key', NULL, false),
	('imported', 1, 1799530162272074, 'id', 'integer', NULL, 'left out: it is the key', NULL, false),
	('imported', 1, 1799530162272074, 'team', 'text', 0, '3 levels, each replaced by its mean target', 0.0026678487096034598, true),
	('imported', 1, 1799530162272074, 'x', 'number', 3, 'scaled; missing becomes 5.1363', 0.02461956816239952, true),
	('imported', 1, 1799530162272074, 'z', 'number', 0, 'scaled; missing becomes 2.80939', 0.00019703694386585813, true),
	('logged', 2, 1799530165986428, 'x', 'number', 6, 'logged; scaled; missing becomes 4.33917', 4.784007999885551, true),
	('logged', 2, 1799530165986428, 'team', 'text', 0, '3 levels, a term each', 0.5975820696824892, true),
	('logged', 2, 1799530165986428, 'z', 'number', 0, 'scaled; missing becomes 4.32038', 0.4645987670073728, true),
	('logged', 2, 1799530165986428, 'code', 'text', NULL, 'left out: it is the key', NULL, false),
	('kernel', 2, 1799530168726508, 'x', 'number', 6, 'scaled; missing becomes 5.11988', 4.500065957918526, true),
	('kernel', 2, 1799530168726508, 'z', 'number', 0, 'scaled; missing becomes 4.47523', 0.34085653710596686, true),
	('kernel', 2, 1799530168726508, 'id', 'integer', NULL, 'left out: it is the key', NULL, false),
	('collided', 1, 1799530171628856, 'x', 'number', 6, 'scaled; missing becomes 5.11988', 4.701215403371618, true),
	('collided', 1, 1799530171628856, 'id', 'integer', NULL, 'left out: it is the key', NULL, false),
	('salary', 1, 1799530173875257, 'x', 'number', 2, 'scaled; missing becomes 5.18605', 5.552331473728614, true),
	('salary', 1, 1799530173875257, 'team', 'text', 0, '3 levels, a term each', 1.0983843132216418, true),
	('salary', 1, 1799530173875257, 'z', 'number', 0, 'scaled; missing becomes 3.064', 1.0093010075279443, true),
	('salary', 1, 1799530173875257, 'id', 'integer', NULL, 'left out: it is the key', NULL, false);
INSERT INTO regsql.function_rows VALUES
	('public', 'predict_absorbed', 'absorbed', '[["x", "DOUBLE PRECISION", "number"], ["z", "DOUBLE PRECISION", "number"], ["team", "TEXT", "text"]]', 1, false),
	('public', 'predict_logged', 'logged', '[["x", "DOUBLE PRECISION", "number"], ["z", "DOUBLE PRECISION", "number"], ["team", "TEXT", "text"]]', 2, false),
	('public', 'predict_salary', 'salary', '[["x", "DOUBLE PRECISION", "number"], ["z", "DOUBLE PRECISION", "number"], ["team", "TEXT", "text"]]', 1, true);
INSERT INTO regsql.labelled_rows_053d4d953dfbf77 VALUES
	(1799530139280252, 1, 9, 28.52534488492587, 27.38, NULL, 'O''Neil', NULL, 'grouped', NULL, NULL, NULL, NULL),
	(1799530139280252, 1, 12, 21.37228536041849, 16.21, NULL, 'api', NULL, 'grouped', NULL, NULL, NULL, NULL),
	(1799530139280252, 1, 15, 30.947397240557443, 30.88, NULL, 'api', NULL, 'grouped', NULL, NULL, NULL, NULL),
	(1799530139280252, 1, 21, 19.05795151542401, 17.18, NULL, 'O''Neil', NULL, 'grouped', NULL, NULL, NULL, NULL),
	(1799530139280252, 1, 22, 22.977230437311782, 26.14, NULL, 'web', NULL, 'grouped', NULL, NULL, NULL, NULL),
	(1799530139280252, 1, 31, 31.188492016737705, 32.41, NULL, 'web', NULL, 'grouped', NULL, NULL, NULL, NULL),
	(1799530139280252, 1, 40, 26.290744326352147, 26.13, NULL, 'web', NULL, 'grouped', NULL, NULL, NULL, NULL),
	(1799530139280252, 1, 41, 28.785858282837264, 30.13, NULL, 'api', NULL, 'grouped', NULL, NULL, NULL, NULL),
	(1799530139280252, 1, 50, 33.782652788321144, 33.38, NULL, 'web', NULL, 'grouped', NULL, NULL, NULL, NULL),
	(1799530139280252, 1, 59, 22.177876851143242, 21.01, NULL, 'O''Neil', NULL, 'grouped', NULL, NULL, NULL, NULL),
	(1799530139280252, 1, 60, 21.10907874039081, 22.67, NULL, 'O''Neil', NULL, 'grouped', NULL, NULL, NULL, NULL);
INSERT INTO regsql.labelled_rows_2f6378a857d08ce VALUES
	(1799530139980578, 0, 1, 33.2256560288989, 33.07, NULL, NULL, NULL, 'absorbed', NULL, NULL, NULL, NULL),
	(1799530139980578, 0, 2, 28.29976110226459, 27.53, NULL, NULL, NULL, 'absorbed', NULL, NULL, NULL, NULL),
	(1799530139980578, 0, 3, 21.904118229806556, 23.29, NULL, NULL, NULL, 'absorbed', NULL, NULL, NULL, NULL),
	(1799530139980578, 0, 4, 22.13258944372487, 22.07, NULL, NULL, NULL, 'absorbed', NULL, NULL, NULL, NULL),
	(1799530139980578, 0, 5, 33.665881071595216, 33.61, NULL, NULL, NULL, 'absorbed', NULL, NULL, NULL, NULL),
	(1799530139980578, 0, 6, 33.30828064337793, 32.39, NULL, NULL, NULL, 'absorbed', NULL, NULL, NULL, NULL),
	(1799530139980578, 0, 7, 30.567882366661497, 30.19, NULL, NULL, NULL, 'absorbed', NULL, NULL, NULL, NULL),
	(1799530139980578, 0, 8, 31.900508912200685, 31.96, NULL, NULL, NULL, 'absorbed', NULL, NULL, NULL, NULL),
	(1799530139980578, 0, 9, 28.889549015127784, 27.38, NULL, NULL, NULL, 'absorbed', NULL, NULL, NULL, NULL),
	(1799530139980578, 0, 10, 36.44262131259518, 36.73, NULL, NULL, NULL, 'absorbed', NULL, NULL, NULL, NULL),
	(1799530139980578, 0, 11, 31.73501339350799, 31.8, NULL, NULL, NULL, 'absorbed', NULL, NULL, NULL, NULL),
	(1799530139980578, 0, 12, 16.84870426823668, 16.21, NULL, NULL, NULL, 'absorbed', NULL, NULL, NULL, NULL),
	(1799530139980578, 0, 13, 33.41238584141197, 31.12, NULL, NULL, NULL, 'absorbed', NULL, NULL, NULL, NULL),
	(1799530139980578, 0, 14, 17.44290470998288, 18.28, NULL, NULL, NULL, 'absorbed', NULL, NULL, NULL, NULL),
	(1799530139980578, 0, 15, 31.00974976014826, 30.88, NULL, NULL, NULL, 'absorbed', NULL, NULL, NULL, NULL),
	(1799530139980578, 0, 16, 22.340108991852553, 22.16, NULL, NULL, NULL, 'absorbed', NULL, NULL, NULL, NULL),
	(1799530139980578, 0, 17, 26.454561667463967, 32.48, NULL, NULL, NULL, 'absorbed', NULL, true, 17.200785882801767, 35.708337452126166),
	(1799530139980578, 0, 18, 25.304582271660934, 27.5, NULL, NULL, NULL, 'absorbed', NULL, NULL, NULL, NULL),
	(1799530139980578, 0, 19, 21.830760590359688, 22.01, NULL, NULL, NULL, 'absorbed', NULL, NULL, NULL, NULL),
	(1799530139980578, 0, 20, 26.189692682733153, 26.55, NULL, NULL, NULL, 'absorbed', NULL, NULL, NULL, NULL),
	(1799530139980578, 0, 21, 18.39522343243226, 17.18, NULL, NULL, NULL, 'absorbed', NULL, NULL, NULL, NULL),
	(1799530139980578, 0, 22, 24.324074596313018, 26.14, NULL, NULL, NULL, 'absorbed', NULL, NULL, NULL, NULL),
	(1799530139980578, 0, 23, 30.08987599951939, 30.99, NULL, NULL, NULL, 'absorbed', NULL, NULL, NULL, NULL),
	(1799530139980578, 0, 24, 31.37378007768088, 32.5, NULL, NULL, NULL, 'absorbed', NULL, NULL, NULL, NULL),
	(1799530139980578, 0, 25, 29.80203723558975, 29.82, NULL, NULL, NULL, 'absorbed', NULL, NULL, NULL, NULL),
	(1799530139980578, 0, 26, 24.330116329490536, 25.39, NULL, NULL, NULL, 'absorbed', NULL, NULL, NULL, NULL),
	(1799530139980578, 0, 27, 34.26785671670807, 34.77, NULL, NULL, NULL, 'absorbed', NULL, NULL, NULL, NULL),
	(1799530139980578, 0, 28, 36.064049728969884, 36.65, NULL, NULL, NULL, 'absorbed', NULL, NULL, NULL, NULL),
	(1799530139980578, 0, 29, 35.53290160572699, 35.24, NULL, NULL, NULL, 'absorbed', NULL, NULL, NULL, NULL),
	(1799530139980578, 0, 30, 28.48733054639819, 27.28, NULL, NULL, NULL, 'absorbed', NULL, NULL, NULL, NULL),
	(1799530139980578, 0, 31, 31.29947093538399, 32.41, NULL, NULL, NULL, 'absorbed', NULL, NULL, NULL, NULL),
	(1799530139980578, 0, 32, 26.180031739062844, 24.45, NULL, NULL, NULL, 'absorbed', NULL, NULL, NULL, NULL),
	(1799530139980578, 0, 33, 27.061795636271206, 26.85, NULL, NULL, NULL, 'absorbed', NULL, NULL, NULL, NULL),
	(1799530139980578, 0, 34, 25.38727058638669, 29.02, NULL, NULL, NULL, 'absorbed', NULL, true, 16.133494801724492, 34.64104637104889),
	(1799530139980578, 0, 35, 25.332666428043755, 24.45, NULL, NULL, NULL, 'absorbed', NULL, NULL, NULL, NULL),
	(1799530139980578, 0, 36, 24.944340012074075, 25.78, NULL, NULL, NULL, 'absorbed', NULL, NULL, NULL, NULL),
	(1799530139980578, 0, 37, 29.098974209895136, 28.84, NULL, NULL, NULL, 'absorbed', NULL, NULL, NULL, NULL),
	(1799530139980578, 0, 38, 31.357306341335587, 30.94, NULL, NULL, NULL, 'absorbed', NULL, NULL, NULL, NULL),
	(1799530139980578, 0, 39, 35.50848574234266, 36.01, NULL, NULL, NULL, 'absorbed', NULL, NULL, NULL, NULL),
	(1799530139980578, 0, 40, 26.43905858621864, 26.13, NULL, NULL, NULL, 'absorbed', NULL, NULL, NULL, NULL),
	(1799530139980578, 0, 41, 28.517914667747405, 30.13, NULL, NULL, NULL, 'absorbed', NULL, NULL, NULL, NULL),
	(1799530139980578, 0, 42, 28.958889199106395, 29.33, NULL, NULL, NULL, 'absorbed', NULL, NULL, NULL, NULL),
	(1799530139980578, 0, 43, 27.187124062847143, 27.02, NULL, NULL, NULL, 'absorbed', NULL, NULL, NULL, NULL),
	(1799530139980578, 0, 44, 25.573665135901788, 23.84, NULL, NULL, NULL, 'absorbed', NULL, NULL, NULL, NULL),
	(1799530139980578, 0, 45, 26.701974699556544, 25.62, NULL, NULL, NULL, 'absorbed', NULL, NULL, NULL, NULL),
	(1799530139980578, 0, 46, 33.6471551670801, 34.64, NULL, NULL, NULL, 'absorbed', NULL, NULL, NULL, NULL),
	(1799530139980578, 0, 47, 23.31429714205271, 23.38, NULL, NULL, NULL, 'absorbed', NULL, NULL, NULL, NULL),
	(1799530139980578, 0, 48, 26.992063967157222, 27.04, NULL, NULL, NULL, 'absorbed', NULL, NULL, NULL, NULL),
	(1799530139980578, 0, 49, 23.083370769336376, 24.78, NULL, NULL, NULL, 'absorbed', NULL, NULL, NULL, NULL),
	(1799530139980578, 0, 50, 34.68553463020912, 33.38, NULL, NULL, NULL, 'absorbed', NULL, NULL, NULL, NULL),
	(1799530139980578, 0, 51, 26.486218563672416, 30.94, NULL, NULL, NULL, 'absorbed', NULL, true, 17.232442779010217, 35.73999434833462),
	(1799530139980578, 0, 52, 25.682687726245653, 25.21, NULL, NULL, NULL, 'absorbed', NULL, NULL, NULL, NULL),
	(1799530139980578, 0, 53, 32.46192795943388, 33.01, NULL, NULL, NULL, 'absorbed', NULL, NULL, NULL, NULL),
	(1799530139980578, 0, 54, 22.580876220970655, 22.2, NULL, NULL, NULL, 'absorbed', NULL, NULL, NULL, NULL),
	(1799530139980578, 0, 55, 26.429054292578897, 25.98, NULL, NULL, NULL, 'absorbed', NULL, NULL, NULL, NULL),
	(1799530139980578, 0, 56, 21.676965104041276, 20.23, NULL, NULL, NULL, 'absorbed', NULL, NULL, NULL, NULL),
	(1799530139980578, 0, 57, 24.37992788978411, 25.28, NULL, NULL, NULL, 'absorbed', NULL, NULL, NULL, NULL),
	(1799530139980578, 0, 58, 37.60635259507057, 38.22, NULL, NULL, NULL, 'absorbed', NULL, NULL, NULL, NULL),
	(1799530139980578, 0, 59, 21.26519231009272, 21.01, NULL, NULL, NULL, 'absorbed', NULL, NULL, NULL, NULL),
	(1799530139980578, 0, 60, 22.434899925183288, 22.67, NULL, NULL, NULL, 'absorbed', NULL, NULL, NULL, NULL);
INSERT INTO regsql.labelled_rows_5f54227b74fbba7 VALUES
	(1799530163214542, 3, 103, 28.20692937566518, NULL, NULL, NULL, NULL, 'imported', NULL, true, 18.074404148756408, 38.33945460257395),
	(1799530163214542, 3, 104, 29.204974302773472, NULL, NULL, NULL, NULL, 'imported', NULL, NULL, NULL, NULL),
	(1799530163214542, 3, 105, 28.20692937566518, NULL, NULL, NULL, NULL, 'imported', NULL, NULL, NULL, NULL),
	(1799530163214542, 3, 106, 28.20692937566518, NULL, NULL, NULL, NULL, 'imported', NULL, NULL, NULL, NULL),
	(1799530163214542, 3, 107, 29.204974302773472, NULL, NULL, NULL, NULL, 'imported', NULL, true, 18.71580053288594, 39.69414807266101),
	(1799530163214542, 3, 108, 28.20692937566518, NULL, NULL, NULL, NULL, 'imported', NULL, NULL, NULL, NULL);
INSERT INTO regsql.labelled_rows_630ba09448af522 VALUES
	(1799530162090602, 3, 1, 6.1, 33.07, NULL, 'web', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 2, 3.16, 27.53, NULL, 'web', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 3, 1.33, 23.29, NULL, 'api', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 4, 1.13, 22.07, NULL, 'web', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 5, 7.51, 33.61, NULL, 'O''Neil', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 6, 8.3, 32.39, NULL, 'O''Neil', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 7, 5.85, 30.19, NULL, 'api', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 8, 6.84, 31.96, NULL, 'web', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 9, 5.35, 27.38, NULL, 'O''Neil', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 10, 8.48, 36.73, NULL, 'api', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 11, 7.53, 31.8, NULL, 'api', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 12, 1.02, 16.21, NULL, 'api', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 13, 7.86, 31.12, NULL, 'api', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 14, 1.27, 18.28, NULL, 'O''Neil', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 15, 6.84, 30.88, NULL, 'api', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 16, 2.41, 22.16, NULL, 'api', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 18, 5.33, 27.5, NULL, 'api', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 19, 3.4, 22.01, NULL, 'O''Neil', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 20, 4.38, 26.55, NULL, 'api', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 21, 1.23, 17.18, NULL, 'O''Neil', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 22, 1.99, 26.14, NULL, 'web', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 23, 6.36, 30.99, NULL, 'O''Neil', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 24, 6.18, 32.5, NULL, 'web', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 25, 5.92, 29.82, NULL, 'O''Neil', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 26, 4.07, 25.39, NULL, 'O''Neil', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 27, 8.98, 34.77, NULL, 'api', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 28, 8.85, 36.65, NULL, 'web', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 29, 6.48, 35.24, NULL, 'web', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 30, 6.2, 27.28, NULL, 'api', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 31, 6.51, 32.41, NULL, 'web', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 32, 4.11, 24.45, NULL, 'web', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 33, 2.08, 26.85, NULL, 'web', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 35, 5.2, 24.45, NULL, 'O''Neil', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 36, 3.48, 25.78, NULL, 'web', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 37, 4.89, 28.84, NULL, 'O''Neil', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 38, 8.12, 30.94, NULL, 'O''Neil', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 39, 8.47, 36.01, NULL, 'web', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 40, 3.86, 26.13, NULL, 'web', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 41, 5.57, 30.13, NULL, 'api', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 42, 3.57, 29.33, NULL, 'web', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 43, 5.75, 27.02, NULL, 'api', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 44, 3.7, 23.84, NULL, 'web', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 45, 4.13, 25.62, NULL, 'api', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 46, 8.12, 34.64, NULL, 'O''Neil', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 47, 2.82, 23.38, NULL, 'O''Neil', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 48, 5.99, 27.04, NULL, 'api', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 49, 1.67, 24.78, NULL, 'O''Neil', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 50, 7.66, 33.38, NULL, 'web', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 52, 2.91, 25.21, NULL, 'O''Neil', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 53, 8.01, 33.01, NULL, 'O''Neil', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 54, 1.47, 22.2, NULL, 'api', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 55, 3.69, 25.98, NULL, 'web', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 56, 2.2, 20.23, NULL, 'O''Neil', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 57, 4.6, 25.28, NULL, 'O''Neil', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 58, 7.37, 38.22, NULL, 'web', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 59, 2.85, 21.01, NULL, 'O''Neil', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 60, 1.42, 22.67, NULL, 'O''Neil', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 201, 3.09, 21.04, NULL, 'api', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 202, 3.39, 22.89, NULL, 'api', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 203, 7.51, 29.3, NULL, 'O''Neil', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 205, 5.8, 31.54, NULL, 'web', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 206, 6.83, 32.87, NULL, 'O''Neil', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 207, 2.5, 23.04, NULL, 'api', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 208, 1.44, 24.26, NULL, 'O''Neil', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 209, 3.2, 26.22, NULL, 'api', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 210, 6.26, 31.87, NULL, 'api', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 211, 5.5, 29.36, NULL, 'api', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 212, 2.2, 21.07, NULL, 'api', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 213, 4.46, 28.4, NULL, 'web', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 214, 6.35, 27.56, NULL, 'api', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 215, 4.38, 30.18, NULL, 'web', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 216, 6.07, 25.3, NULL, 'O''Neil', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 217, 8.74, 38.42, NULL, 'web', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 218, 6.46, 28.93, NULL, 'api', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 219, 4.13, 25.25, NULL, 'O''Neil', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 220, 2.5, 25.7, NULL, 'api', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 222, 5.09, 29.32, NULL, 'O''Neil', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 223, 8.13, 35.49, NULL, 'web', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 224, 7.2, 36.8, NULL, 'web', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 225, 3.55, 26.84, NULL, 'api', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 226, 8.39, 33.34, NULL, 'api', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 227, 4.77, 29.84, NULL, 'api', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 228, 6.55, 30.18, NULL, 'api', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 229, 1.86, 20.73, NULL, 'O''Neil', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 230, 1.84, 23.05, NULL, 'web', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 231, 2.62, 21.37, NULL, 'O''Neil', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 232, 8.08, 33.88, NULL, 'web', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 233, 6.44, 29.04, NULL, 'O''Neil', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 234, 7.79, 36.4, NULL, 'web', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 235, 6.16, 33.55, NULL, 'web', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 236, 4.25, 25.16, NULL, 'api', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 237, 5.13, 25.99, NULL, 'O''Neil', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 239, 7.9, 34.43, NULL, 'O''Neil', NULL, 'vendor', NULL, NULL, NULL, NULL),
	(1799530162090602, 3, 240, 4.51, 26.19, NULL, 'api', NULL, 'vendor', NULL, NULL, NULL, NULL);
INSERT INTO regsql.labelled_rows_6384e43c02b1fbd VALUES
	(1799530174867803, 0, 1, 33.177027751663566, 33.07, NULL, NULL, NULL, 'salary', NULL, NULL, NULL, NULL),
	(1799530174867803, 0, 2, 28.2213437016939, 27.53, NULL, NULL, NULL, 'salary', NULL, NULL, NULL, NULL),
	(1799530174867803, 0, 3, 22.174462772167974, 23.29, NULL, NULL, NULL, 'salary', NULL, NULL, NULL, NULL),
	(1799530174867803, 0, 4, 22.42274941589631, 22.07, NULL, NULL, NULL, 'salary', NULL, NULL, NULL, NULL),
	(1799530174867803, 0, 5, 33.358262607649735, 33.61, NULL, NULL, NULL, 'salary', NULL, NULL, NULL, NULL),
	(1799530174867803, 0, 6, 33.24520035870856, 32.39, NULL, NULL, NULL, 'salary', NULL, NULL, NULL, NULL),
	(1799530174867803, 0, 7, 30.730584565871023, 30.19, NULL, NULL, NULL, 'salary', NULL, NULL, NULL, NULL),
	(1799530174867803, 0, 8, 32.220251286157755, 31.96, NULL, NULL, NULL, 'salary', NULL, NULL, NULL, NULL),
	(1799530174867803, 0, 9, 28.722867619083036, 27.38, NULL, NULL, NULL, 'salary', NULL, NULL, NULL, NULL),
	(1799530174867803, 0, 10, 36.42540298470351, 36.73, NULL, NULL, NULL, 'salary', NULL, NULL, NULL, NULL),
	(1799530174867803, 0, 11, 32.1465500859329, 31.8, NULL, NULL, NULL, 'salary', NULL, NULL, NULL, NULL),
	(1799530174867803, 0, 12, 17.754085492975435, 16.21, NULL, NULL, NULL, 'salary', NULL, NULL, NULL, NULL),
	(1799530174867803, 0, 13, 33.66906374414821, 31.12, NULL, NULL, NULL, 'salary', NULL, NULL, NULL, NULL),
	(1799530174867803, 0, 14, 17.8835694717321, 18.28, NULL, NULL, NULL, 'salary', NULL, NULL, NULL, NULL),
	(1799530174867803, 0, 15, 31.353683419420157, 30.88, NULL, NULL, NULL, 'salary', NULL, NULL, NULL, NULL),
	(1799530174867803, 0, 16, 22.814638904605555, 22.16, NULL, NULL, NULL, 'salary', NULL, NULL, NULL, NULL),
	(1799530174867803, 0, 17, 27.49629588810582, 32.48, NULL, NULL, NULL, 'salary', NULL, true, 18.085801369975194, 36.906790406236446),
	(1799530174867803, 0, 18, 26.07993895882835, 27.5, NULL, NULL, NULL, 'salary', NULL, NULL, NULL, NULL),
	(1799530174867803, 0, 19, 22.177767761633493, 22.01, NULL, NULL, NULL, 'salary', NULL, NULL, NULL, NULL),
	(1799530174867803, 0, 20, 26.60695806966994, 26.55, NULL, NULL, NULL, 'salary', NULL, NULL, NULL, NULL),
	(1799530174867803, 0, 21, 18.692071043334273, 17.18, NULL, NULL, NULL, 'salary', NULL, NULL, NULL, NULL),
	(1799530174867803, 0, 22, 24.517348789934477, 26.14, NULL, NULL, NULL, 'salary', NULL, NULL, NULL, NULL),
	(1799530174867803, 0, 23, 30.00263460216057, 30.99, NULL, NULL, NULL, 'salary', NULL, NULL, NULL, NULL),
	(1799530174867803, 0, 24, 31.60536302364424, 32.5, NULL, NULL, NULL, 'salary', NULL, NULL, NULL, NULL),
	(1799530174867803, 0, 25, 29.64711519204025, 29.82, NULL, NULL, NULL, 'salary', NULL, NULL, NULL, NULL),
	(1799530174867803, 0, 26, 24.49021022749883, 25.39, NULL, NULL, NULL, 'salary', NULL, NULL, NULL, NULL),
	(1799530174867803, 0, 27, 34.67953709979416, 34.77, NULL, NULL, NULL, 'salary', NULL, NULL, NULL, NULL),
	(1799530174867803, 0, 28, 36.292190844060464, 36.65, NULL, NULL, NULL, 'salary', NULL, NULL, NULL, NULL),
	(1799530174867803, 0, 29, 35.253089769259375, 35.24, NULL, NULL, NULL, 'salary', NULL, NULL, NULL, NULL),
	(1799530174867803, 0, 30, 29.02879801377696, 27.28, NULL, NULL, NULL, 'salary', NULL, NULL, NULL, NULL),
	(1799530174867803, 0, 31, 31.622641297716868, 32.41, NULL, NULL, NULL, 'salary', NULL, NULL, NULL, NULL),
	(1799530174867803, 0, 32, 26.63340567552283, 24.45, NULL, NULL, NULL, 'salary', NULL, NULL, NULL, NULL),
	(1799530174867803, 0, 33, 26.892023658444003, 26.85, NULL, NULL, NULL, 'salary', NULL, NULL, NULL, NULL),
	(1799530174867803, 0, 34, 26.136581378177578, 29.02, NULL, NULL, NULL, 'salary', NULL, true, 16.726086860046948, 35.54707589630821),
	(1799530174867803, 0, 35, 25.629528621094888, 24.45, NULL, NULL, NULL, 'salary', NULL, NULL, NULL, NULL),
	(1799530174867803, 0, 36, 25.416675075826188, 25.78, NULL, NULL, NULL, 'salary', NULL, NULL, NULL, NULL),
	(1799530174867803, 0, 37, 28.789734360837812, 28.84, NULL, NULL, NULL, 'salary', NULL, NULL, NULL, NULL),
	(1799530174867803, 0, 38, 31.524456756048885, 30.94, NULL, NULL, NULL, 'salary', NULL, NULL, NULL, NULL),
	(1799530174867803, 0, 39, 35.72136421060734, 36.01, NULL, NULL, NULL, 'salary', NULL, NULL, NULL, NULL),
	(1799530174867803, 0, 40, 26.79452549957268, 26.13, NULL, NULL, NULL, 'salary', NULL, NULL, NULL, NULL);
INSERT INTO regsql.labelled_rows_7baa99652be2c7c VALUES
	(1799530167109926, 0, NULL, 33.93260780940767, 33.07, 'k1', 'web', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 28.72796571566027, 27.53, 'k2', 'web', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 20.861612883557687, 23.29, 'k3', 'api', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 20.839580120848733, 22.07, 'k4', 'web', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 32.76678120066413, 33.61, 'k5', 'O''Neil', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 32.629029734992606, 32.39, 'k6', 'O''Neil', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 31.293386696625227, 30.19, 'k7', 'api', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 33.45112313875302, 31.96, 'k8', 'web', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 1, NULL, 29.622809750849438, 27.38, 'k9', 'O''Neil', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 1, NULL, 35.00599711654426, 36.73, 'k10', 'api', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 32.36481222588027, 31.8, 'k11', 'api', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 18.017467125618065, 16.21, 'k12', 'api', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 33.296863480122255, 31.12, 'k13', 'api', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 1, NULL, 18.821289388213817, 18.28, 'k14', 'O''Neil', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 31.860004535863162, 30.88, 'k15', 'api', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 23.9384785826676, 22.16, 'k16', 'api', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 27.757652901501157, 32.48, 'k17', 'api', NULL, 'logged', NULL, true, 19.064988363089032, 40.208546380878744),
	(1799530167109926, 1, NULL, 28.46637279160563, 27.5, 'k18', 'api', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 24.813462270758254, 22.01, 'k19', 'O''Neil', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 28.2170070580214, 26.55, 'k20', 'api', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 18.971075896314513, 17.18, 'k21', 'O''Neil', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 24.593034101872025, 26.14, 'k22', 'web', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 1, NULL, 30.656880090185307, 30.99, 'k23', 'O''Neil', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 32.9537032169678, 32.5, 'k24', 'web', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 30.34919960848682, 29.82, 'k25', 'O''Neil', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 26.58162286255492, 25.39, 'k26', 'O''Neil', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 33.762151719436716, 34.77, 'k27', 'api', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 35.98572437984366, 36.65, 'k28', 'web', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 35.385436059586475, 35.24, 'k29', 'web', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 30.386764783415632, 27.28, 'k30', 'api', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 33.030752015963, 32.41, 'k31', 'web', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 28.937714968062586, 24.45, 'k32', 'web', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 25.960318921862015, 26.85, 'k33', 'web', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 26.761305848298438, 29.02, 'k34', 'O''Neil', NULL, 'logged', NULL, true, 18.380660151250897, 38.765280740144874),
	(1799530167109926, 0, NULL, 27.868227818923604, 24.45, 'k35', 'O''Neil', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 27.643570639925283, 25.78, 'k36', 'web', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 1, NULL, 29.433882237236727, 28.84, 'k37', 'O''Neil', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 31.60148793766766, 30.94, 'k38', 'O''Neil', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 1, NULL, 35.674893280158194, 36.01, 'k39', 'web', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 28.793446829711428, 26.13, 'k40', 'web', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 30.130390282864383, 30.13, 'k41', 'api', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 29.639777702028965, 29.33, 'k42', 'web', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 29.56799655173877, 27.02, 'k43', 'api', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 28.204932297869586, 23.84, 'k44', 'web', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 1, NULL, 28.224210378552694, 25.62, 'k45', 'api', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 32.80591663022705, 34.64, 'k46', 'O''Neil', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 24.596335346326327, 23.38, 'k47', 'O''Neil', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 1, NULL, 29.5754374874921, 27.04, 'k48', 'api', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 21.987401668395496, 24.78, 'k49', 'O''Neil', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 35.15982971411063, 33.38, 'k50', 'web', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 27.772010522267156, 30.94, 'k51', 'api', NULL, 'logged', NULL, true, 19.074849711013396, 40.22934421499452),
	(1799530167109926, 0, NULL, 25.715133866682734, 25.21, 'k52', 'O''Neil', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 32.172175653550404, 33.01, 'k53', 'O''Neil', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 21.592088008858212, 22.2, 'k54', 'api', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 28.589672086383494, 25.98, 'k55', 'web', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 22.805661584186026, 20.23, 'k56', 'O''Neil', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 27.048236754760524, 25.28, 'k57', 'O''Neil', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 36.83659681067308, 38.22, 'k58', 'web', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 1, NULL, 23.83339354940542, 21.01, 'k59', 'O''Neil', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 1, NULL, 20.963811924618287, 22.67, 'k60', 'O''Neil', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 23.011765377672518, 21.04, 'k201', 'api', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 24.189622484204506, 22.89, 'k202', 'api', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 1, NULL, 29.2130527938822, 29.3, 'k203', 'O''Neil', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 26.18214123653487, 20.73, 'k204', 'api', NULL, 'logged', NULL, true, 17.98286835585784, 37.9263277048542),
	(1799530167109926, 0, NULL, 30.46193749737478, 31.54, 'k205', 'web', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 1, NULL, 29.6735894626106, 32.87, 'k206', 'O''Neil', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 22.3882444258539, 23.04, 'k207', 'api', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 19.391587976307925, 24.26, 'k208', 'O''Neil', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 24.880004200837792, 26.22, 'k209', 'api', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 30.186571326894633, 31.87, 'k210', 'api', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 27.492390850796077, 29.36, 'k211', 'api', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 1, NULL, 21.72387109963715, 21.07, 'k212', 'api', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 27.80248938250357, 28.4, 'k213', 'web', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 28.29315401528355, 27.56, 'k214', 'api', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 28.909839525514222, 30.18, 'k215', 'web', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 27.182334577331336, 25.3, 'k216', 'O''Neil', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 34.46598466423177, 38.42, 'k217', 'web', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 1, NULL, 28.60164764905457, 28.93, 'k218', 'api', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 25.62242205668334, 25.25, 'k219', 'O''Neil', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 23.02619820718223, 25.7, 'k220', 'api', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 29.370836571598876, 30.45, 'k221', 'web', NULL, 'logged', NULL, true, 20.172982904525025, 42.545335109024144),
	(1799530167109926, 0, NULL, 27.70180052425831, 29.32, 'k222', 'O''Neil', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 33.73952413544341, 35.49, 'k223', 'web', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 34.0231365789791, 36.8, 'k224', 'web', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 25.791320752624667, 26.84, 'k225', 'api', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 1, NULL, 30.600322025411067, 33.34, 'k226', 'api', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 1, NULL, 27.824008093155967, 29.84, 'k227', 'api', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 29.50545483248731, 30.18, 'k228', 'api', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 1, NULL, 20.350320443501257, 20.73, 'k229', 'O''Neil', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 22.221153812509503, 23.05, 'k230', 'web', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 22.369459927383147, 21.37, 'k231', 'O''Neil', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 32.72553375102492, 33.88, 'k232', 'web', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 28.17540472663432, 29.04, 'k233', 'O''Neil', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 1, NULL, 33.42444449467522, 36.4, 'k234', 'web', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 31.17841574615726, 33.55, 'k235', 'web', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 1, NULL, 26.01233256945399, 25.16, 'k236', 'api', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 25.9531506014203, 25.99, 'k237', 'O''Neil', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 26.80316853301039, 29.93, 'k238', 'api', NULL, 'logged', NULL, true, 18.409413000049497, 38.82592123110574),
	(1799530167109926, 0, NULL, 29.99002747731493, 34.43, 'k239', 'O''Neil', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109926, 0, NULL, 26.334932340986665, 26.19, 'k240', 'api', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109927, 3, NULL, 34.7309082173929, NULL, 'k104', NULL, NULL, 'logged', NULL, true, 28.744203193758253, 41.533667498547814),
	(1799530167109927, 3, NULL, 26.775671905962525, NULL, 'k105', 'api', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109927, 3, NULL, 29.937829309259627, NULL, 'k106', 'web', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109927, 3, NULL, 34.268591068401754, NULL, 'k107', 'unseen', NULL, 'logged', NULL, true, 25.735352570900215, 45.32606403400896),
	(1799530167109927, 3, NULL, 28.761815903864903, NULL, 'k108', NULL, NULL, 'logged', NULL, true, 23.80402710425348, 34.39540627409603),
	(1799530167109927, 3, NULL, 29.202517166226617, 31, 'k101', 'api', NULL, 'logged', NULL, NULL, NULL, NULL),
	(1799530167109927, 3, NULL, 31.86033161029067, 32, 'k102', 'web', NULL, 'logged', NULL, true, 21.8828606852959, 46.1515109295595),
	(1799530167109927, 3, NULL, 23.126260075343477, 33, 'k103', 'unseen', NULL, 'logged', NULL, true, 17.36757882742611, 30.588428422687738);
INSERT INTO regsql.labelled_rows_bed81787019ce48 VALUES
	(1799530142821048, 0, 1, 31.425292817946428, 33.07, NULL, NULL, '2024-01-01', 'splines', NULL, NULL, NULL, NULL),
	(1799530142821048, 0, 2, 24.806159130482424, 27.53, NULL, NULL, '2024-01-01', 'splines', NULL, NULL, NULL, NULL),
	(1799530142821048, 0, 3, 22.344254260610278, 23.29, NULL, NULL, '2024-01-01', 'splines', NULL, NULL, NULL, NULL),
	(1799530142821048, 0, 4, 21.260571138465302, 22.07, NULL, NULL, '2024-01-01', 'splines', NULL, NULL, NULL, NULL),
	(1799530142821048, 0, 5, 32.24184408238232, 33.61, NULL, NULL, '2024-01-01', 'splines', NULL, NULL, NULL, NULL),
	(1799530142821048, 0, 6, 33.882591965645446, 32.39, NULL, NULL, '2024-01-01', 'splines', NULL, NULL, NULL, NULL),
	(1799530142821048, 0, 7, 28.829032605647278, 30.19, NULL, NULL, '2024-01-01', 'splines', NULL, NULL, NULL, NULL),
	(1799530142821048, 0, 8, 32.58464510092781, 31.96, NULL, NULL, '2024-01-01', 'splines', NULL, NULL, NULL, NULL),
	(1799530142821048, 0, 9, 28.473007265386475, 27.38, NULL, NULL, '2024-01-01', 'splines', NULL, NULL, NULL, NULL),
	(1799530142821048, 0, 10, 35.777486110947144, 36.73, NULL, NULL, '2024-01-01', 'splines', NULL, NULL, NULL, NULL),
	(1799530142821048, 0, 11, 32.63132279244264, 31.8, NULL, NULL, '2024-01-01', 'splines', NULL, NULL, NULL, NULL),
	(1799530142821048, 0, 12, 20.488442117489047, 16.21, NULL, NULL, '2024-01-01', 'splines', NULL, NULL, NULL, NULL),
	(1799530142821048, 0, 13, 32.69553243482156, 31.12, NULL, NULL, '2024-01-01', 'splines', NULL, NULL, NULL, NULL),
	(1799530142821048, 0, 14, 20.660681900174886, 18.28, NULL, NULL, '2024-01-01', 'splines', NULL, NULL, NULL, NULL),
	(1799530142821048, 0, 15, 32.29956288620903, 30.88, NULL, NULL, '2024-01-01', 'splines', NULL, NULL, NULL, NULL),
	(1799530142821048, 0, 16, 22.980808590753476, 22.16, NULL, NULL, '2024-02-01', 'splines', NULL, NULL, NULL, NULL),
	(1799530142821048, 0, 17, 29.038890486240888, 32.48, NULL, NULL, '2024-02-01', 'splines', NULL, true, 13.318628135412485, 44.759152837069294),
	(1799530142821048, 0, 18, 28.41138447158826, 27.5, NULL, NULL, '2024-02-01', 'splines', NULL, NULL, NULL, NULL),
	(1799530142821048, 0, 19, 24.58011339942665, 22.01, NULL, NULL, '2024-02-01', 'splines', NULL, NULL, NULL, NULL),
	(1799530142821048, 0, 20, 26.456045087345416, 26.55, NULL, NULL, '2024-02-01', 'splines', NULL, NULL, NULL, NULL),
	(1799530142821048, 0, 21, 20.555362594530738, 17.18, NULL, NULL, '2024-02-01', 'splines', NULL, NULL, NULL, NULL),
	(1799530142821048, 0, 22, 23.263255060024946, 26.14, NULL, NULL, '2024-02-01', 'splines', NULL, NULL, NULL, NULL),
	(1799530142821048, 0, 23, 29.985251412256673, 30.99, NULL, NULL, '2024-02-01', 'splines', NULL, NULL, NULL, NULL),
	(1799530142821048, 0, 24, 30.881708087872685, 32.5, NULL, NULL, '2024-02-01', 'splines', NULL, NULL, NULL, NULL),
	(1799530142821048, 0, 25, 29.43618952788968, 29.82, NULL, NULL, '2024-02-01', 'splines', NULL, NULL, NULL, NULL),
	(1799530142821048, 0, 26, 25.926665251158955, 25.39, NULL, NULL, '2024-02-01', 'splines', NULL, NULL, NULL, NULL),
	(1799530142821048, 0, 27, 34.920316827767515, 34.77, NULL, NULL, '2024-02-01', 'splines', NULL, NULL, NULL, NULL),
	(1799530142821048, 0, 28, 34.25598401268177, 36.65, NULL, NULL, '2024-02-01', 'splines', NULL, NULL, NULL, NULL),
	(1799530142821048, 0, 29, 31.601708103518824, 35.24, NULL, NULL, '2024-02-01', 'splines', NULL, NULL, NULL, NULL),
	(1799530142821048, 0, 30, 29.716058323195078, 27.28, NULL, NULL, '2024-03-01', 'splines', NULL, NULL, NULL, NULL),
	(1799530142821048, 0, 31, 31.534288050743985, 32.41, NULL, NULL, '2024-03-01', 'splines', NULL, NULL, NULL, NULL),
	(1799530142821048, 0, 32, 26.485256524807355, 24.45, NULL, NULL, '2024-03-01', 'splines', NULL, NULL, NULL, NULL),
	(1799530142821048, 0, 33, 22.184809413757478, 26.85, NULL, NULL, '2024-03-01', 'splines', NULL, NULL, NULL, NULL),
	(1799530142821048, 0, 34, 27.69146582691418, 29.02, NULL, NULL, '2024-03-01', 'splines', NULL, true, 12.217850780537582, 43.165080873290776),
	(1799530142821048, 0, 35, 27.4557589500343, 24.45, NULL, NULL, '2024-03-01', 'splines', NULL, NULL, NULL, NULL),
	(1799530142821048, 0, 36, 26.14123814576435, 25.78, NULL, NULL, '2024-03-01', 'splines', NULL, NULL, NULL, NULL),
	(1799530142821048, 0, 37, 27.4713466820549, 28.84, NULL, NULL, '2024-03-01', 'splines', NULL, NULL, NULL, NULL),
	(1799530142821048, 0, 38, 34.72529707241912, 30.94, NULL, NULL, '2024-03-01', 'splines', NULL, NULL, NULL, NULL),
	(1799530142821048, 0, 39, 34.32040071268324, 36.01, NULL, NULL, '2024-03-01', 'splines', NULL, NULL, NULL, NULL),
	(1799530142821048, 0, 40, 25.44958461080497, 26.13, NULL, NULL, '2024-03-01', 'splines', NULL, NULL, NULL, NULL),
	(1799530142821048, 0, 41, 28.32216713833491, 30.13, NULL, NULL, '2024-03-01', 'splines', NULL, NULL, NULL, NULL),
	(1799530142821048, 0, 42, 24.6436522864334, 29.33, NULL, NULL, '2024-03-01', 'splines', NULL, NULL, NULL, NULL),
	(1799530142821048, 0, 43, 30.14950309224984, 27.02, NULL, NULL, '2024-03-01', 'splines', NULL, NULL, NULL, NULL),
	(1799530142821048, 0, 44, 25.36856109269521, 23.84, NULL, NULL, '2024-03-01', 'splines', NULL, NULL, NULL, NULL),
	(1799530142821048, 0, 45, 27.277889977631773, 25.62, NULL, NULL, '2024-03-01', 'splines', NULL, NULL, NULL, NULL),
	(1799530142821048, 0, 46, 33.51404931010191, 34.64, NULL, NULL, '2024-04-01', 'splines', NULL, NULL, NULL, NULL),
	(1799530142821048, 0, 47, 23.398842860544132, 23.38, NULL, NULL, '2024-04-01', 'splines', NULL, NULL, NULL, NULL),
	(1799530142821048, 0, 48, 28.96057138528399, 27.04, NULL, NULL, '2024-04-01', 'splines', NULL, NULL, NULL, NULL),
	(1799530142821048, 1, 49, 21.179134711582638, 24.78, NULL, NULL, '2024-04-01', 'splines', NULL, NULL, NULL, NULL),
	(1799530142821048, 1, 50, 33.765717204199646, 33.38, NULL, NULL, '2024-04-01', 'splines', NULL, NULL, NULL, NULL),
	(1799530142821048, 1, 51, 27.754617912433545, 30.94, NULL, NULL, '2024-04-01', 'splines', NULL, true, 12.269618658842493, 43.2396171660246),
	(1799530142821048, 1, 52, 24.757281108719322, 25.21, NULL, NULL, '2024-04-01', 'splines', NULL, NULL, NULL, NULL),
	(1799530142821048, 1, 53, 33.209927589799456, 33.01, NULL, NULL, '2024-04-01', 'splines', NULL, NULL, NULL, NULL),
	(1799530142821048, 1, 54, 20.996293522636805, 22.2, NULL, NULL, '2024-04-01', 'splines', NULL, NULL, NULL, NULL),
	(1799530142821048, 1, 55, 25.049650212530324, 25.98, NULL, NULL, '2024-04-01', 'splines', NULL, NULL, NULL, NULL),
	(1799530142821048, 1, 56, 22.025748515752618, 20.23, NULL, NULL, '2024-04-01', 'splines', NULL, NULL, NULL, NULL),
	(1799530142821048, 1, 57, 28.044081827138292, 25.28, NULL, NULL, '2024-04-01', 'splines', NULL, NULL, NULL, NULL),
	(1799530142821048, 1, 58, 31.641334828550427, 38.22, NULL, NULL, '2024-04-01', 'splines', NULL, NULL, NULL, NULL),
	(1799530142821048, 1, 59, 24.581988779737944, 21.01, NULL, NULL, '2024-04-01', 'splines', NULL, NULL, NULL, NULL),
	(1799530142821048, 1, 60, 21.256984883314573, 22.67, NULL, NULL, '2024-04-01', 'splines', NULL, NULL, NULL, NULL);
INSERT INTO regsql.level_rows VALUES
	('absorbed', 1, 1799530139580577, 'team', 'O''Neil', NULL, -0.23381714540219756),
	('absorbed', 1, 1799530139580577, 'team', 'api', NULL, -0.2888394865854486),
	('absorbed', 1, 1799530139580577, 'team', 'web', NULL, 0.5168648065999356);
INSERT INTO regsql.metric_history VALUES
	('logged', 1, 'sales', 'train', 49, 1.7965426398696849, 1.4237334092269767, 0.8666775407602868, 0.0038559966967086317, 5.189631444899801, 49, 5.507331995213914, 1799530136752439, '2027-01-09 21:28:58.72538'),
	('logged', 1, 'sales', 'test', 11, 1.6627164063687143, 1.4030413687680159, 0.9066548599397808, 0.4042413439366302, 5.33321709523447, 11, 3.1756061017643304, 1799530136752439, '2027-01-09 21:28:58.725392'),
	('grouped', 1, 'sales', 'test', 11, 2.1058908473467324, 1.5703266808967984, 0.8595907427410225, 0.24499204040180994, 7.433969339359002, 11, 5.16228536041849, 1799530138938003, '2027-01-09 21:28:59.320842'),
	('absorbed', 1, 'sales', 'train', 60, 1.4134646110405102, 0.9321628610789031, 0.9209500438481206, -0.23519915304128194, 3.3904827648242577, 60, 6.02543833253603, 1799530139580577, '2027-01-09 21:29:00.042413'),
	('poisson', 1, 'sales', 'test', 11, 2.9288178384330212, 2.343819616884639, 0.39088330656247616, 0.2701352180489719, 88.6913875589142, 10, 5.803141783821557, 1799530140318224, '2027-01-09 21:29:00.797922'),
	('logistic', 1, 'sales', 'test', 11, 0.6165882701053275, 0.5223001790467822, -0.6429254455217537, 0.03669309413346085, 66.77097417558169, 4, 0.9055903210934011, 1799530140963136, '2027-01-09 21:29:01.560348'),
	('splines', 1, 'sales', 'train', 48, 2.1412877147795055, 1.7796662305584705, 0.8075697775196307, -0.032190604602319484, 6.7078551445015355, 48, 4.686347713566597, 1799530141817799, '2027-01-09 21:29:02.873503'),
	('splines', 1, 'sales', 'test', 12, 2.809514565968249, 2.17351389473836, 0.7322546288093825, -0.7206032419670348, 8.137024834585196, 12, 6.578665171449572, 1799530141817799, '2027-01-09 21:29:02.873514'),
	('boosted', 1, 'sales', 'test', 11, 5.873902624095311, 4.634806137137035, -0.09238949018476528, 2.666566814828542, 22.39538581354374, 11, 11.996929375665179, 1799530143066430, '2027-01-09 21:29:04.590615'),
	('kernel', 1, 'sales', 'test', 11, 2.4379946222952835, 2.085626456139601, 0.8118130452509306, 0.5965237670962531, 9.321706022958859, 11, 3.9965415553995527, 1799530145014864, '2027-01-09 21:29:06.778581'),
	('blend', 1, 'sales', 'test', 11, 2.570905928833793, 2.2000133535772326, 0.8080706045187502, 1.2238573212190176, 7.838802618378241, 11, 4.738584062146302, 1799530147166390, '2027-01-09 21:29:21.646529'),
	('vendor', 1, 'sales', 'apply', 57, 23.181504310662483, 22.964035087719296, -19.613006668842402, -22.964035087719296, 83.21784767227395, 57, 30.849999999999998, 1799530161962427, '2027-01-09 21:29:22.14504'),
	('logged', 1, 'sales', 'train', 49, 1.7965426398696849, 1.4237334092269767, 0.8666775407602868, 0.0038559966967086317, 5.189631444899801, 49, 5.507331995213914, 1799530162515965, '2027-01-09 21:29:22.840428'),
	('logged', 1, 'sales', 'test', 11, 1.6627164063687143, 1.4030413687680159, 0.9066548599397808, 0.4042413439366302, 5.33321709523447, 11, 3.1756061017643304, 1799530162515965, '2027-01-09 21:29:22.840439'),
	('logged', 1, 'sales', 'train', 49, 1.7965426398696849, 1.4237334092269767, 0.8666775407602868, 0.0038559966967086317, 5.189631444899801, 49, 5.507331995213914, 1799530163618990, '2027-01-09 21:29:24.078828'),
	('logged', 1, 'sales', 'test', 11, 1.6627164063687143, 1.4030413687680159, 0.9066548599397808, 0.4042413439366302, 5.33321709523447, 11, 3.1756061017643304, 1799530163618990, '2027-01-09 21:29:24.078842'),
	('logged', 1, 'sales', 'train', 49, 1.7965426398696849, 1.4237334092269767, 0.8666775407602868, 0.0038559966967086317, 5.189631444899801, 49, 5.507331995213914, 1799530164510498, '2027-01-09 21:29:24.970879'),
	('logged', 1, 'sales', 'test', 11, 1.6627164063687143, 1.4030413687680159, 0.9066548599397808, 0.4042413439366302, 5.33321709523447, 11, 3.1756061017643304, 1799530164510498, '2027-01-09 21:29:24.970891'),
	('absorbed', 1, 'sales', 'train', 60, 1.4134646110405102, 0.9321628610789031, 0.9209500438481206, -0.23519915304128194, 3.3904827648242577, 60, 6.02543833253603, 1799530165167994, '2027-01-09 21:29:25.312362'),
	('logged', 2, 'sales', 'train', 80, 2.0944174877078576, 1.7013810217770597, 0.8103518109110869, 0.002094208597463121, 6.351081844258138, 80, 5.452141236534871, 1799530165986428, '2027-01-09 21:29:27.45047'),
	('logged', 2, 'sales', 'test', 20, 1.8159402104820455, 1.4817315939325015, 0.8836111092217308, -0.1003716686878052, 5.32788149324987, 20, 3.196410537389397, 1799530165986428, '2027-01-09 21:29:27.45048'),
	('logged', 2, 'offers', 'apply', 3, 5.7948595581644655, 3.9369637160464115, -49.3705959482751, -3.9369637160464115, 12.051739817933983, 3, 9.873739924656523, 1799530165986428, '2027-01-09 21:29:27.450482'),
	('vendor', 1, 'sales', 'apply', 94, 23.32551994813972, 23.113617021276585, -20.97598737677964, -23.113617021276585, 82.92756046862898, 94, 30.849999999999998, 1799530168146782, '2027-01-09 21:29:28.490561'),
	('kernel', 2, 'sales', 'test', 12, 2.8157219403101617, 2.3005559984269968, 0.7348576562567231, 1.4581895731549548, 10.618595843551168, 12, 5.721101851585914, 1799530168726508, '2027-01-09 21:29:31.278343'),
	('collided', 1, 'sales', 'test', 12, 2.549425621465375, 2.0535852624266906, 0.7826376837514863, 0.8525761659493369, 9.334274598508053, 12, 4.359153315673684, 1799530171628856, '2027-01-09 21:29:32.433702'),
	('collided', 1, 'sales', 'test', 12, 2.549425621465375, 2.0535852624266906, 0.7826376837514863, 0.8525761659493369, 9.334274598508053, 12, 4.359153315673684, 1799530172554094, '2027-01-09 21:29:32.770469'),
	('collided', 1, 'sales', 'test', 12, 2.549425621465375, 2.0535852624266906, 0.7826376837514863, 0.8525761659493369, 9.334274598508053, 12, 4.359153315673684, 1799530172957894, '2027-01-09 21:29:33.18255'),
	('collided', 1, 'sales', 'test', 12, 2.549425621465375, 2.0535852624266906, 0.7826376837514863, 0.8525761659493369, 9.334274598508053, 12, 4.359153315673684, 1799530173294385, '2027-01-09 21:29:33.626457'),
	('salary', 1, 'staff', 'train', 40, 1.3079622079005357, 0.893533560725686, 0.9344344414069314, 0, 3.3436922465584855, 40, 4.983704111894177, 1799530173875257, '2027-01-09 21:29:34.916575'),
	('salary', 1, 'staff', 'train', 40, 1.3079622079005357, 0.893533560725686, 0.9344344414069314, 0, 3.3436922465584855, 40, 4.983704111894177, 1799530175031500, '2027-01-09 21:29:35.300651'),
	('salary', 1, 'staff', 'train', 40, 1.3079622079005357, 0.893533560725686, 0.9344344414069314, 0, 3.3436922465584855, 40, 4.983704111894177, 1799530175515452, '2027-01-09 21:29:35.762396');
INSERT INTO regsql.model_state VALUES
	('grouped', 1, 1799530138938003, 1799530138938003, 1799530138938003, false, 'ok', '2027-01-09 21:28:59.300346', '2027-01-09 21:28:59.300354', 1799530138938003, 2.493409038519588),
	('poisson', 1, 1799530140318224, 1799530140318224, 1799530140318224, false, 'ok', '2027-01-09 21:29:00.783117', '2027-01-09 21:29:00.783123', 1799530140318224, 2.9288178384330212),
	('logistic', 1, 1799530140963136, 1799530140963136, 1799530140963136, false, 'ok', '2027-01-09 21:29:01.539927', '2027-01-09 21:29:01.539937', 1799530140963136, 0.6165882701053275),
	('splines', 1, 1799530141817799, 1799530141817799, 1799530141817799, false, 'ok', '2027-01-09 21:29:02.854022', '2027-01-09 21:29:02.85403', 1799530141817799, 3.1869673295726346),
	('boosted', 1, 1799530143066430, 1799530143066430, 1799530143066430, false, 'ok', '2027-01-09 21:29:04.548954', '2027-01-09 21:29:04.548964', 1799530143066430, 5.873902624095311),
	('blend', 1, 1799530147166390, 1799530147166390, 1799530147166390, false, 'ok', '2027-01-09 21:29:21.622004', '2027-01-09 21:29:21.622011', 1799530147166390, 2.653357621364329),
	('imported', 1, 1799530163034817, 1799530163034817, 1799530163034817, false, 'ok', '2027-01-09 21:29:23.310556', '2027-01-09 21:29:22.364768', 1799530162272074, 4.683521241461641),
	('absorbed', 1, 1799530165167994, 1799530165167994, 1799530165167994, false, 'ok', '2027-01-09 21:29:00.005224', '2027-01-09 21:29:00.005233', 1799530139580577, 1.029297002094604),
	('logged', 2, 1799530165986428, 1799530165986428, 1799530165986428, false, 'degraded', '2027-01-09 21:29:27.409697', '2027-01-09 21:29:27.409707', 1799530136752439, 1.9732530881716035),
	('vendor', 1, 1799530168146782, 1799530168146782, 1799530168146782, false, 'ok', '2027-01-09 21:29:28.422525', '2027-01-09 21:29:28.422534', 1799530161962427, NULL),
	('kernel', 2, 1799530168726508, 1799530168726508, 1799530168726508, false, 'ok', '2027-01-09 21:29:31.226487', '2027-01-09 21:29:31.226497', 1799530145014864, 2.4379946222952835),
	('collided', 1, 1799530173294385, 1799530173294385, 1799530173294385, false, 'ok', '2027-01-09 21:29:32.745335', '2027-01-09 21:29:33.606416', 1799530171628856, 2.549425621465375),
	('salary', 1, 1799530175515452, 1799530175515452, 1799530175515452, false, 'ok', '2027-01-09 21:29:35.278443', '2027-01-09 21:29:34.89464', 1799530173875257, 1.4608453485739386);
INSERT INTO regsql.output_rows VALUES
	('', 'public', 'imported_live', 'imported', '', 'public', 'offers', 'id > 102', '["id", "x"]', '[]', true, 'regsql_0f921225f995971', '[]', false, '5ecb36543cf2345', 'null', true),
	('', 'public', 'ledger_scored', 'collided', '', 'public', 'ledger', NULL, '["id", "x"]', '[]', false, '3/102049549', '[]', false, 'faec4f2db73a82f', '{"recipe": "aa98926e67133d8", "width": 4096, "blocks": [[0, 3, "c1c009e8c130490"]], "by_value": true, "buckets": null}', false),
	('', 'public', 'live', 'logged', '', 'public', 'offers', NULL, '["id", "code", "day", "x", "z", "team", "flag", "price", "w", "y", "claims", "won", "wave"]', '[0.8]', true, 'regsql_0f921225f995971', '[["released_reader", "SELECT", false, null]]', false, 'd671040320f35ad', 'null', false),
	('', 'public', 'scored', 'logged', '', 'public', 'offers', NULL, '["id", "code", "day", "x", "z", "team", "flag", "price", "w", "y", "claims", "won", "wave"]', '[0.8]', false, '8/273718677', '[["released_reader", "SELECT", false, null]]', false, 'd671040320f35ad', '{"recipe": "393f6bb41f5c7fd", "width": 0, "blocks": [[0, 8, "34e79b023ba5241"]], "by_value": true, "buckets": null}', false),
	('', 'public', 'salary_live', 'salary', '', 'public', 'staff', NULL, '["id", "x", "z", "team", "y"]', '[]', true, 'regsql_0f921225f995971', '[["released_model_reader", "SELECT", false, null]]', false, 'f070e69ec32bbdc', 'null', false);
INSERT INTO regsql.plain_rows_03a311656c69e0c VALUES
	(1799530141516915, 1, 9, 0.697037457101071, 0, 'logistic'),
	(1799530141516915, 1, 12, 0.021076145429288966, 0, 'logistic'),
	(1799530141516915, 1, 15, 0.8246962587000165, 0, 'logistic'),
	(1799530141516915, 1, 21, 0.03849946853997875, 0, 'logistic'),
	(1799530141516915, 1, 22, 0.15138915673243256, 1, 'logistic'),
	(1799530141516915, 1, 31, 0.6043614117990479, 0, 'logistic'),
	(1799530141516915, 1, 40, 0.22696644396228907, 1, 'logistic'),
	(1799530141516915, 1, 41, 0.6628162365171266, 0, 'logistic'),
	(1799530141516915, 1, 50, 0.8563957533754123, 1, 'logistic'),
	(1799530141516915, 1, 59, 0.09440967890659896, 1, 'logistic'),
	(1799530141516915, 1, 60, 0.22597602440480677, 0, 'logistic');
INSERT INTO regsql.plain_rows_6923dd1bc046008 VALUES
	(1799530171154397, 1, 9, 29.71534718332023, 27.38, 'kernel'),
	(1799530171154397, 1, 12, 21.931101851585915, 16.21, 'kernel'),
	(1799530171154397, 1, 15, 33.06926042521684, 30.88, 'kernel'),
	(1799530171154397, 1, 21, 22.0987765680853, 17.18, 'kernel'),
	(1799530171154397, 1, 22, 22.942305411862325, 26.14, 'kernel'),
	(1799530171154397, 1, 31, 31.624294868505388, 32.41, 'kernel'),
	(1799530171154397, 1, 40, 25.12492515094702, 26.13, 'kernel'),
	(1799530171154397, 1, 41, 30.06427601705301, 30.13, 'kernel'),
	(1799530171154397, 1, 50, 34.27763338743553, 33.38, 'kernel'),
	(1799530171154397, 1, 59, 23.216873151009466, 21.01, 'kernel'),
	(1799530171154397, 1, 60, 24.017956373293543, 22.67, 'kernel'),
	(1799530171154397, 1, 203, 32.23552448954489, 29.3, 'kernel');
INSERT INTO regsql.plain_rows_727c1e414b34819 VALUES
	(1799530161492157, 1, 9, 30.110183060456947, 26.39, 'blend'),
	(1799530161492157, 1, 12, 25.52429643485866, 22.5, 'blend'),
	(1799530161492157, 1, 15, 33.6985840621463, 28.96, 'blend'),
	(1799530161492157, 1, 21, 27.362027542963755, 25.11, 'blend'),
	(1799530161492157, 1, 22, 23.85153235365275, 24.21, 'blend'),
	(1799530161492157, 1, 31, 36.21503204348243, 38.7, 'blend'),
	(1799530161492157, 1, 40, 32.641987115262644, 34, 'blend'),
	(1799530161492157, 1, 41, 31.476675631597065, 28.14, 'blend'),
	(1799530161492157, 1, 50, 39.932590309632, 41.1, 'blend'),
	(1799530161492157, 1, 59, 29.55506180499118, 28.7, 'blend'),
	(1799530161492157, 1, 60, 24.804460174365467, 23.9, 'blend');
INSERT INTO regsql.plain_rows_8f88f4f1059c432 VALUES
	(1799530144472488, 1, 9, 28.3761224373617, 27.38, 'boosted'),
	(1799530144472488, 1, 12, 28.20692937566518, 16.21, 'boosted'),
	(1799530144472488, 1, 15, 29.204974302773472, 30.88, 'boosted'),
	(1799530144472488, 1, 21, 27.951674285874603, 17.18, 'boosted'),
	(1799530144472488, 1, 22, 28.20692937566518, 26.14, 'boosted'),
	(1799530144472488, 1, 31, 29.204974302773472, 32.41, 'boosted'),
	(1799530144472488, 1, 40, 28.20692937566518, 26.13, 'boosted'),
	(1799530144472488, 1, 41, 28.359760818982863, 30.13, 'boosted'),
	(1799530144472488, 1, 50, 29.204974302773472, 33.38, 'boosted'),
	(1799530144472488, 1, 59, 27.951674285874603, 21.01, 'boosted'),
	(1799530144472488, 1, 60, 27.977292099704236, 22.67, 'boosted');
INSERT INTO regsql.plain_rows_c578821bd43b37c VALUES
	(1799530172391103, 1, 9, 28.909745969207243, 27.38, 'collided'),
	(1799530172391103, 1, 12, 20.569153315673685, 16.21, 'collided'),
	(1799530172391103, 1, 15, 31.77983443427999, 30.88, 'collided'),
	(1799530172391103, 1, 21, 20.973662428200715, 17.18, 'collided'),
	(1799530172391103, 1, 22, 22.437600168774736, 26.14, 'collided'),
	(1799530172391103, 1, 31, 31.144177257451798, 32.41, 'collided'),
	(1799530172391103, 1, 40, 26.039657504134492, 26.13, 'collided'),
	(1799530172391103, 1, 41, 29.333517420426038, 30.13, 'collided'),
	(1799530172391103, 1, 50, 33.35934620700459, 33.38, 'collided'),
	(1799530172391103, 1, 59, 24.09416129626639, 21.01, 'collided'),
	(1799530172391103, 1, 60, 21.33964686334422, 22.67, 'collided'),
	(1799530172391103, 1, 203, 33.070411126628144, 29.3, 'collided'),
	(1799530172690637, 3, 1, 28.71712258228961, NULL, 'collided'),
	(1799530172690637, 3, 2, 25.34621331123101, NULL, 'collided'),
	(1799530172690637, 3, 3, 33.53270725523046, NULL, 'collided');
INSERT INTO regsql.plain_rows_c8c3727df724362 VALUES
	(1799530140759407, 1, 9, 7.0554141438375115, 5, 'poisson'),
	(1799530140759407, 1, 12, 3.4676394192327935, 3, 'poisson'),
	(1799530140759407, 1, 15, 6.988547313607399, 12, 'poisson'),
	(1799530140759407, 1, 21, 6.803141783821557, 1, 'poisson'),
	(1799530140759407, 1, 22, 3.400429411238643, 2, 'poisson'),
	(1799530140759407, 1, 31, 6.741981205564265, 9, 'poisson'),
	(1799530140759407, 1, 40, 3.2837128935356534, 4, 'poisson'),
	(1799530140759407, 1, 41, 6.5804943936965135, 10, 'poisson'),
	(1799530140759407, 1, 50, 3.242433688204915, 0, 'poisson'),
	(1799530140759407, 1, 59, 6.283683939698867, 6, 'poisson'),
	(1799530140759407, 1, 60, 3.124009206100572, 2, 'poisson');
INSERT INTO regsql.prediction_sets VALUES
	('grouped', 1, 1799530138938003, 1799530139280252, 'sales', '{"role": "fit", "table": {"schema": "public", "name": "sales", "catalog": null}, "selection": {"table": "sales", "key": ["id"], "time": "none", "segment": "team", "where": null}, "actual": "y", "predicted": null, "outcomes": [], "defaulted": [], "set_id": 1799530139280252, "version": 1, "row_table": "labelled_rows", "holdout_only": true, "integer_key": true, "load_id": null, "has_row_hash": false, "far_outside": [], "strays": [], "appended": [], "fingerprint": {"recipe": "e9a773fbf4b0264", "width": 4096, "blocks": [[0, 60, "8010dbb2c5b6c6e"]], "by_value": true, "buckets": null}, "changed_since_fit": 0}', '2027-01-09 21:28:59.286987', 28.539591836734694, 0.95, 0, 6.818670131559873, 6.818670131559873, 1, 19.807484911421255, 19.807484911421255, 19.807484911421255, 19.807484911421255, 19.807484911421255, 0, 0, 0, 0, 0, false, NULL, false),
	('poisson', 1, 1799530140318224, 1799530140759407, 'sales', '{"role": "fit", "table": {"schema": "public", "name": "sales", "catalog": null}, "selection": {"table": "sales", "key": ["id"], "time": "none", "segment": null, "where": null}, "actual": "claims", "predicted": null, "outcomes": [], "defaulted": [], "set_id": 1799530140759407, "version": 1, "row_table": "plain_rows", "holdout_only": true, "integer_key": true, "load_id": null, "has_row_hash": false, "far_outside": [], "strays": [], "appended": [], "fingerprint": {"recipe": "6cd1329eb361961", "width": 4096, "blocks": [[0, 60, "4f88b772955e53c"]], "by_value": true, "buckets": null}, "changed_since_fit": 0}', '2027-01-09 21:29:00.766591', 5.020408163265306, 0.95, 0, 1.1944234079627531, 1.1944234079627531, 2.8923982124042937, 2.8923982124042937, 2.8923982124042937, 2.8923982124042937, 2.8923982124042937, 2.8923982124042937, 0, 0, 0, 0, 1, false, NULL, false),
	('logistic', 1, 1799530140963136, 1799530141516915, 'sales', '{"role": "fit", "table": {"schema": "public", "name": "sales", "catalog": null}, "selection": {"table": "sales", "key": ["id"], "time": "none", "segment": null, "where": null}, "actual": "won", "predicted": null, "outcomes": [], "defaulted": [], "set_id": 1799530141516915, "version": 1, "row_table": "plain_rows", "holdout_only": true, "integer_key": true, "load_id": null, "has_row_hash": false, "far_outside": [], "strays": [], "appended": [], "fingerprint": {"recipe": "6734222db14a2b3", "width": 4096, "blocks": [[0, 60, "6f74146420bfc70"]], "by_value": true, "buckets": null}, "changed_since_fit": 0}', '2027-01-09 21:29:01.526502', 0.5306122448979592, 0.95, 0, 1, 1, 1e-09, 0, 0.050000000000000044, 0.050001000000000045, 0.9499989999999999, 0.95, 1, 949999.9999990499, 0, -949999.9999726822, -1, false, 1, true),
	('splines', 1, 1799530141817799, 1799530142821048, 'sales', '{"role": "fit", "table": {"schema": "public", "name": "sales", "catalog": null}, "selection": {"table": "sales", "key": ["id"], "time": "day", "segment": null, "where": null}, "actual": "y", "predicted": null, "outcomes": [], "defaulted": [], "set_id": 1799530142821048, "version": 1, "row_table": "labelled_rows", "holdout_only": false, "integer_key": true, "load_id": null, "has_row_hash": false, "far_outside": [], "strays": [], "appended": [], "fingerprint": {"recipe": "17269c852283205", "width": 4096, "blocks": [[0, 60, "894e1573005c056"]], "by_value": true, "buckets": null}, "changed_since_fit": 0}', '2027-01-09 21:29:02.833476', 28.313541666666666, 0.95, 0, 0.31725820737885035, 0.31725820737885035, 19.725275971165637, 19.725275971165637, 19.725275971165637, 19.725275971165637, 19.725275971165637, 19.725275971165637, 0, 0, 0, 0, 1, false, NULL, false),
	('boosted', 1, 1799530143066430, 1799530144472488, 'sales', '{"role": "fit", "table": {"schema": "public", "name": "sales", "catalog": null}, "selection": {"table": "sales", "key": ["id"], "time": "none", "segment": null, "where": null}, "actual": "y", "predicted": null, "outcomes": [], "defaulted": [], "set_id": 1799530144472488, "version": 1, "row_table": "plain_rows", "holdout_only": true, "integer_key": true, "load_id": null, "has_row_hash": false, "far_outside": [], "strays": [], "appended": [], "fingerprint": {"recipe": "0f757913755c37a", "width": 4096, "blocks": [[0, 60, "7895881b150b549"]], "by_value": true, "buckets": null}, "changed_since_fit": 0}', '2027-01-09 21:29:04.522017', 28.539591836734694, 0.95, 0, 0.35826668826736546, 0.35826668826736546, 27.364382213071877, 27.364382213071877, 27.364382213071877, 27.364382213071877, 27.364382213071877, 27.364382213071877, 0, 0, 0, 0, 1, false, NULL, false),
	('blend', 1, 1799530147166390, 1799530161492157, 'sales', '{"role": "fit", "table": {"schema": "public", "name": "sales", "catalog": null}, "selection": {"table": "sales", "key": ["id"], "time": "none", "segment": null, "where": null}, "actual": "wave", "predicted": null, "outcomes": [], "defaulted": [], "set_id": 1799530161492157, "version": 1, "row_table": "plain_rows", "holdout_only": true, "integer_key": true, "load_id": null, "has_row_hash": false, "far_outside": [], "strays": [], "appended": [], "fingerprint": {"recipe": "0623e59d658f2e7", "width": 4096, "blocks": [[0, 60, "0b7ef4d72b121c8"]], "by_value": true, "buckets": null}, "changed_since_fit": 0}', '2027-01-09 21:29:21.56096', 32.347142857142856, 0.95, 0, 4.427168500036082, 4.427168500036082, 1, 23.761364726687148, 23.761364726687148, 23.761364726687148, 23.761364726687148, 23.761364726687148, 0, 0, 0, 0, 0, false, NULL, false),
	('imported', 1, 1799530163034817, 1799530163214542, 'offers', '{"role": "predict", "table": {"schema": "public", "name": "offers", "catalog": null}, "selection": {"table": "offers", "key": ["id"], "time": null, "segment": null, "where": "id > 102"}, "actual": "y", "predicted": null, "outcomes": [], "defaulted": ["key", "time", "segment"], "set_id": 1799530163214542, "version": 1, "row_table": "labelled_rows", "holdout_only": false, "integer_key": true, "load_id": null, "has_row_hash": false, "far_outside": [], "strays": [], "appended": [], "fingerprint": {"recipe": "63d696c2a8df668", "width": 4096, "blocks": [[0, 6, "db23e4c679180da"]], "by_value": true, "buckets": null}, "changed_since_fit": 0}', '2027-01-09 21:29:23.23148', 28.539591836734694, 0.95, 0, 0.35826668826736546, 0.35826668826736546, 27.364382213071877, 27.364382213071877, 27.364382213071877, 27.364382213071877, 27.364382213071877, 27.364382213071877, 0, 0, 0, 0, 1, false, NULL, false),
	('absorbed', 1, 1799530165167994, 1799530139980578, 'sales', '{"role": "fit", "table": {"schema": "public", "name": "sales", "catalog": null}, "selection": {"table": "sales", "key": ["id"], "time": "none", "segment": null, "where": null}, "actual": "y", "predicted": null, "outcomes": [], "defaulted": [], "set_id": 1799530139980578, "version": 1, "row_table": "labelled_rows", "holdout_only": false, "integer_key": true, "load_id": null, "has_row_hash": false, "far_outside": [], "strays": [], "appended": [], "fingerprint": {"recipe": "0f757913755c37a", "width": 4096, "blocks": [[0, 60, "7895881b150b549"]], "by_value": true, "buckets": null}, "changed_since_fit": 0}', '2027-01-09 21:28:59.991469', 27.886315789473684, 0.95, 0, 2.4414408463792725, 2.4414408463792725, 1, 16.97520947577348, 16.97520947577348, 16.97520947577348, 16.97520947577348, 16.97520947577348, 0, 0, 0, 0, 0, false, NULL, false),
	('logged', 2, 1799530165986428, 1799530167109926, 'sales', '{"role": "fit", "table": {"schema": "public", "name": "sales", "catalog": null}, "selection": {"table": "sales", "key": ["code"], "time": "none", "segment": "team", "where": null}, "actual": "y", "predicted": null, "outcomes": [], "defaulted": [], "set_id": 1799530167109926, "version": 2, "row_table": "labelled_rows", "holdout_only": false, "integer_key": false, "load_id": null, "has_row_hash": false, "far_outside": [], "strays": [], "appended": [], "fingerprint": {"recipe": "36226f0b1fb627c", "width": 0, "blocks": [[0, 100, "53f028be9a51925"]], "by_value": true, "buckets": [6, "3020028378442666132"]}, "changed_since_fit": 0}', '2027-01-09 21:29:27.12351', 28.226999999999997, 0.95, NULL, 0.1614700313378611, 0.14924567517414955, 1, 2.906263311672406, 2.906263311672406, 2.906263311672406, 2.906263311672406, 2.906263311672406, 0, 0, 0, 0, 0, true, NULL, false),
	('logged', 2, 1799530165986428, 1799530167109927, 'offers', '{"role": "predict", "table": {"schema": "public", "name": "offers", "catalog": null}, "selection": {"table": "offers", "key": ["code"], "time": null, "segment": "team", "where": null}, "actual": "y", "predicted": null, "outcomes": [], "defaulted": ["key", "time", "segment"], "set_id": 1799530167109927, "version": 2, "row_table": "labelled_rows", "holdout_only": false, "integer_key": false, "load_id": null, "has_row_hash": false, "far_outside": [], "strays": [], "appended": [], "fingerprint": {"recipe": "fb3fd13c914f8ad", "width": 0, "blocks": [[0, 8, "9e625108e5f14e2"]], "by_value": true, "buckets": null}, "changed_since_fit": 0}', '2027-01-09 21:29:27.209528', 28.226999999999997, 0.95, NULL, 0.1614700313378611, 0.14924567517414955, 1, 2.906263311672406, 2.906263311672406, 2.906263311672406, 2.906263311672406, 2.906263311672406, 0, 0, 0, 0, 0, true, NULL, false),
	('vendor', 1, 1799530168146782, 1799530162090602, 'sales', '{"role": "evaluate", "table": {"schema": "public", "name": "sales", "catalog": null}, "selection": {"table": "sales", "key": ["id"], "time": null, "segment": "team", "where": null}, "actual": "y", "predicted": "x", "outcomes": [], "defaulted": ["key", "time"], "set_id": 1799530162090602, "version": 1, "row_table": "labelled_rows", "holdout_only": false, "integer_key": true, "load_id": null, "has_row_hash": false, "far_outside": [], "strays": [], "appended": [], "fingerprint": {"recipe": "af810cc5503188a", "width": 4096, "blocks": [[0, 100, "836e6fe953ee9f8"]], "by_value": true, "buckets": null}, "changed_since_fit": 0}', '2027-01-09 21:29:28.382069', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('kernel', 2, 1799530168726508, 1799530171154397, 'sales', '{"role": "fit", "table": {"schema": "public", "name": "sales", "catalog": null}, "selection": {"table": "sales", "key": ["id"], "time": "none", "segment": null, "where": null}, "actual": "y", "predicted": null, "outcomes": [], "defaulted": [], "set_id": 1799530171154397, "version": 2, "row_table": "plain_rows", "holdout_only": true, "integer_key": true, "load_id": null, "has_row_hash": false, "far_outside": [], "strays": [], "appended": [], "fingerprint": {"recipe": "25176341b134bc6", "width": 4096, "blocks": [[0, 100, "912d07c7cc4cb03"]], "by_value": true, "buckets": null}, "changed_since_fit": 0}', '2027-01-09 21:29:31.162416', 28.466477272727275, 0.95, 0, 4.403674641157174, 4.403674641157174, 1, 21.702511233242838, 21.702511233242838, 21.702511233242838, 21.702511233242838, 21.702511233242838, 0, 0, 0, 0, 0, false, NULL, false),
	('collided', 1, 1799530173294385, 1799530172391103, 'sales', '{"role": "fit", "table": {"schema": "public", "name": "sales", "catalog": null}, "selection": {"table": "sales", "key": ["id"], "time": "none", "segment": null, "where": null}, "actual": "y", "predicted": null, "outcomes": [], "defaulted": [], "set_id": 1799530172391103, "version": 1, "row_table": "plain_rows", "holdout_only": true, "integer_key": true, "load_id": null, "has_row_hash": false, "far_outside": [], "strays": [], "appended": [], "fingerprint": {"recipe": "d19f726c8917b92", "width": 4096, "blocks": [[0, 100, "9a85b968600ef7a"]], "by_value": true, "buckets": null}, "changed_since_fit": 0}', '2027-01-09 21:29:32.402741', 28.466477272727275, 0.95, 0, 4.389309550550358, 4.389309550550358, 1, 20.71210557443117, 20.71210557443117, 20.71210557443117, 20.71210557443117, 20.71210557443117, 0, 0, 0, 0, 0, false, NULL, false),
	('collided', 1, 1799530173294385, 1799530172690637, 'ledger', '{"role": "predict", "table": {"schema": "public", "name": "ledger", "catalog": null}, "selection": {"table": "ledger", "key": ["id"], "time": null, "segment": null, "where": null}, "actual": "y", "predicted": null, "outcomes": [], "defaulted": ["key", "time", "segment"], "set_id": 1799530172690637, "version": 1, "row_table": "plain_rows", "holdout_only": false, "integer_key": true, "load_id": null, "has_row_hash": false, "far_outside": [], "strays": [], "appended": [], "fingerprint": {"recipe": "aa98926e67133d8", "width": 4096, "blocks": [[0, 3, "c1c009e8c130490"]], "by_value": true, "buckets": null}, "changed_since_fit": 0}', '2027-01-09 21:29:32.703117', 28.466477272727275, 0.95, 0, 4.389309550550358, 4.389309550550358, 1, 20.71210557443117, 20.71210557443117, 20.71210557443117, 20.71210557443117, 20.71210557443117, 0, 0, 0, 0, 0, false, NULL, false),
	('salary', 1, 1799530175515452, 1799530174867803, 'staff', '{"role": "fit", "table": {"schema": "public", "name": "staff", "catalog": null}, "selection": {"table": "staff", "key": ["id"], "time": "none", "segment": null, "where": null}, "actual": "y", "predicted": null, "outcomes": [], "defaulted": [], "set_id": 1799530174867803, "version": 1, "row_table": "labelled_rows", "holdout_only": false, "integer_key": true, "load_id": null, "has_row_hash": false, "far_outside": [], "strays": [], "appended": [], "fingerprint": {"recipe": "bec7cefb4224c67", "width": 4096, "blocks": [[0, 40, "10e57cc50dd71db"]], "by_value": true, "buckets": null}, "changed_since_fit": 0}', '2027-01-09 21:29:34.884277', 28.451249999999998, 0.95, 0, 2.442173323332934, 2.442173323332934, 1, 17.799566598594843, 17.799566598594843, 17.799566598594843, 17.799566598594843, 17.799566598594843, 0, 0, 0, 0, 0, false, NULL, false),
	('salary', 1, 1799530175515452, 1799530175206523, 'staff', '{"role": "predict", "table": {"schema": "public", "name": "staff", "catalog": null}, "selection": {"table": "staff", "key": ["id"], "time": null, "segment": null, "where": null}, "actual": "y", "predicted": null, "outcomes": [], "defaulted": ["key", "time", "segment"], "set_id": 1799530175206523, "version": 1, "row_table": "plain_rows", "holdout_only": false, "integer_key": true, "load_id": null, "has_row_hash": false, "far_outside": [], "strays": [], "appended": [], "fingerprint": {"recipe": "bec7cefb4224c67", "width": 4096, "blocks": [[0, 40, "10e57cc50dd71db"]], "by_value": true, "buckets": null}, "changed_since_fit": 0}', '2027-01-09 21:29:35.234703', 28.451249999999998, 0.95, 0, 2.442173323332934, 2.442173323332934, 1, 17.799566598594843, 17.799566598594843, 17.799566598594843, 17.799566598594843, 17.799566598594843, 0, 0, 0, 0, 0, false, NULL, false);
INSERT INTO regsql.protected_models VALUES
	('salary');
INSERT INTO regsql.reader_rows VALUES
	('released_reader', 'unprotected', ''),
	('released_model_reader', 'model', 'salary'),
	('released_summary_reader', 'none', '');
INSERT INTO regsql.regsql_version VALUES
	('0002');
INSERT INTO regsql.run_log VALUES
	('logged', 1, 1799530136752439, 'fit', '2027-01-09 21:28:56.786298', '2027-01-09 21:28:58.811621', 2.025, 60, 0, 60, 'ok', 'The mean stands in for "x" in 6% of the training rows, which can bias the coefficients and their p-values. To rely on those, use --missing drop.'),
	('grouped', 1, 1799530138938003, 'fit', '2027-01-09 21:28:58.957901', '2027-01-09 21:28:59.424801', 0.467, 60, 0, 11, 'ok', '3 groups got a model; 0 too small use the pooled one.
The mean stands in for "x", "r" in up to 6% of the training rows, which can bias the coefficients and their p-values. To rely on those, use --missing drop.'),
	('absorbed', 1, 1799530139580577, 'fit', '2027-01-09 21:28:59.600925', '2027-01-09 21:29:00.184204', 0.583, 60, 3, 60, 'ok', NULL),
	('poisson', 1, 1799530140318224, 'fit', '2027-01-09 21:29:00.335138', '2027-01-09 21:29:00.838747', 0.504, 60, 0, 11, 'ok', '"price" is text that holds numbers, and was read as numbers.
The mean stands in for "x" in 6% of the training rows, which can bias the coefficients and their p-values. To rely on those, use --missing drop.'),
	('logistic', 1, 1799530140963136, 'fit', '2027-01-09 21:29:00.995722', '2027-01-09 21:29:01.666787', 0.671, 60, 0, 11, 'ok', 'The mean stands in for "x" in 6% of the training rows, which can bias the coefficients and their p-values. To rely on those, use --missing drop.'),
	('splines', 1, 1799530141817799, 'fit', '2027-01-09 21:29:01.835491', '2027-01-09 21:29:02.918099', 1.083, 60, 0, 60, 'ok', 'The train and test rows show the model that had not seen the latest rows. All other predictions, and the coefficients, come from the same settings trained on every row.'),
	('boosted', 1, 1799530143066430, 'fit', '2027-01-09 21:29:03.096477', '2027-01-09 21:29:04.705394', 1.609, 60, 0, 11, 'ok', NULL),
	('kernel', 1, 1799530145014864, 'fit', '2027-01-09 21:29:05.040237', '2027-01-09 21:29:06.88652', 1.846, 60, 0, 11, 'ok', NULL),
	('blend', 1, 1799530147166390, 'fit', '2027-01-09 21:29:07.199927', '2027-01-09 21:29:21.734851', 14.535, 60, 0, 11, 'ok', NULL),
	('vendor', 1, 1799530161962427, 'evaluate', '2027-01-09 21:29:21.994383', '2027-01-09 21:29:22.210719', 0.216, 60, 3, 57, 'ok', 'Skipped 3 rows of sales without both a prediction and an actual.'),
	('imported', 1, 1799530162272074, 'import', '2027-01-09 21:29:22.291385', '2027-01-09 21:29:22.433253', 0.142, 0, 0, 0, 'ok', NULL),
	('logged', 1, 1799530162515965, 'predict', '2027-01-09 21:29:22.530311', '2027-01-09 21:29:22.99454', 0.464, 8, 0, 8, 'ok', '4 rows of offers had a level of "team" that training never saw, and got the average effect.
Missing, so imputed as in training, in 1 row of offers: "x".'),
	('imported', 1, 1799530163034817, 'predict', '2027-01-09 21:29:23.054425', '2027-01-09 21:29:23.550771', 0.496, 6, 0, 6, 'ok', '4 rows of offers had a level of "team" that training never saw, and got the average effect.'),
	('logged', 1, 1799530163618990, 'explain', '2027-01-09 21:29:23.643868', '2027-01-09 21:29:24.430582', 0.787, 8, 0, 0, 'ok', NULL),
	('logged', 1, 1799530164510498, 'predict', '2027-01-09 21:29:24.538446', '2027-01-09 21:29:25.133589', 0.595, 0, 0, 0, 'ok', NULL),
	('absorbed', 1, 1799530165167994, 'predict', '2027-01-09 21:29:25.194348', '2027-01-09 21:29:25.550609', 0.356, 0, 0, 0, 'ok', NULL),
	('logged', 2, 1799530165986428, 'refresh', '2027-01-09 21:29:26.004323', '2027-01-09 21:29:28.06503', 2.061, 108, 0, 108, 'ok', 'Degraded: the model has an RMSE of 4.164 on the latest 40 rows that it had not trained on, past 1.5 times the 1.973 expected of it. This lasts until new rows are predicted well, or you fit anew.
The mean stands in for "x" in 8% of the training rows, which can bias the coefficients and their p-values. To rely on those, use --missing drop.
Version 2 was accepted. RMSE 1.816 against version 1''s 3.073, on 20 rows that neither has trained on.
3 predictions of offers met their actual value: see track_record.
4 rows of offers had a level of "team" that training never saw, and got the average effect.
Missing, so imputed as in training, in 1 row of offers: "x".
Explained 8 rows of offers anew.'),
	('vendor', 1, 1799530168146782, 'refresh', '2027-01-09 21:29:28.160274', '2027-01-09 21:29:28.668276', 0.508, 37, 0, 37, 'ok', NULL),
	('kernel', 2, 1799530168726508, 'refresh', '2027-01-09 21:29:28.758416', '2027-01-09 21:29:31.491177', 2.733, 100, 0, 12, 'ok', 'Version 2 was accepted. RMSE 2.816 against version 1''s 2.334, on 12 rows that neither has trained on.'),
	('collided', 1, 1799530171628856, 'fit', '2027-01-09 21:29:31.665662', '2027-01-09 21:29:32.506771', 0.841, 100, 0, 12, 'ok', 'The mean stands in for "x" in 7% of the training rows, which can bias the coefficients and their p-values. To rely on those, use --missing drop.'),
	('collided', 1, 1799530172554094, 'predict', '2027-01-09 21:29:32.573228', '2027-01-09 21:29:32.903532', 0.33, 3, 0, 3, 'ok', NULL),
	('collided', 1, 1799530172957894, 'refresh', '2027-01-09 21:29:32.967437', '2027-01-09 21:29:33.250549', 0.283, 0, 0, 0, 'ok', NULL),
	('collided', 1, 1799530173294385, 'refresh', '2027-01-09 21:29:33.310428', '2027-01-09 21:29:33.750636', 0.44, 0, 0, 0, 'ok', NULL),
	('salary', 1, 1799530173875257, 'fit', '2027-01-09 21:29:33.930345', '2027-01-09 21:29:34.995672', 1.065, 40, 0, 40, 'ok', 'The mean stands in for "x" in 5% of the training rows, which can bias the coefficients and their p-values. To rely on those, use --missing drop.'),
	('salary', 1, 1799530175031500, 'predict', '2027-01-09 21:29:35.046312', '2027-01-09 21:29:35.471568', 0.425, 0, 0, 0, 'ok', NULL),
	('salary', 1, 1799530175515452, 'predict', '2027-01-09 21:29:35.527595', '2027-01-09 21:29:36.010325', 0.483, 0, 0, 0, 'ok', 'The model reads rows under row-level security, so PUBLIC may not call its functions. Use GRANT EXECUTE.');
INSERT INTO regsql.statistic_rows VALUES
	('logged', 1, 1799530136752439, NULL, 'classical', NULL, 49, 44, NULL, 0.8744936568007075, 0.8630839892371355, NULL, 76.64497251372397, 2.997995162047618e-19, -117.99195546579818, -108.53285397524505),
	('grouped', 1, 1799530138938003, NULL, 'classical', NULL, 49, 45, NULL, 0.8519802948708283, 0.8421123145288835, NULL, 86.3378589486448, 1.083129026721683e-18, NULL, NULL),
	('grouped', 1, 1799530138938003, 'O''Neil', 'classical', NULL, 18, 14, NULL, 0.9310950329687816, 0.9163296828906633, NULL, 63.0594620542478, 2.2462871531160643e-08, NULL, NULL),
	('grouped', 1, 1799530138938003, 'api', 'classical', NULL, 16, 12, NULL, 0.7995825722901564, 0.7494782153626955, NULL, 15.958344170503189, 0.00017293849746321667, NULL, NULL),
	('grouped', 1, 1799530138938003, 'web', 'classical', NULL, 15, 11, NULL, 0.9608206387582106, 0.9501353584195408, NULL, 89.92002159091862, 5.070620910985225e-08, NULL, NULL),
	('absorbed', 1, 1799530139580577, NULL, 'robust (HC1)', 'team', 57, 52, NULL, 0.9659930189904602, 0.9633770973743417, 0.9627051604946105, 759.9421255376781, 3.229626529698881e-39, 164.89606428348498, 175.11132062265773),
	('poisson', 1, 1799530140318224, NULL, 'classical', NULL, 49, 46, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('logistic', 1, 1799530140963136, NULL, 'classical', NULL, 49, 44, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('logged', 2, 1799530165986428, NULL, 'classical', NULL, 80, 75, NULL, 0.7991230144092236, 0.7884095751777155, NULL, 74.59070772147695, 2.242758791941729e-25, -168.37842120732785, -156.46828803395843),
	('collided', 1, 1799530171628856, NULL, 'classical', NULL, 88, 86, NULL, 0.7501257703356689, 0.7472202560372464, NULL, 258.1731470889504, 1.2481172921326106e-27, 406.50034388509994, 411.45501751405635),
	('salary', 1, 1799530173875257, NULL, 'classical', NULL, 40, 35, NULL, 0.9344344414069314, 0.9269412347105807, NULL, 124.70421266532189, 3.397742963163233e-20, 144.9927114223891, 153.4371086929588);
INSERT INTO regsql.track_rows VALUES
	('logged', 1, 1799530165986428, 'offers', 'apply', NULL, 'k101', 'api', NULL, '2027-01-09 21:29:22.731171', '', 28.926083481039765, 31, 25.425904958543974, 32.110747104511724, 88.44495807676577),
	('logged', 1, 1799530165986428, 'offers', 'apply', NULL, 'k102', 'web', NULL, '2027-01-09 21:29:22.731171', '', 32.62179532780627, 32, 21.37532807557495, 49.44678489287715, 56.97438394297299),
	('logged', 1, 1799530165986428, 'offers', 'apply', NULL, 'k103', 'unseen', NULL, '2027-01-09 21:29:22.731171', '', 22.06907152058535, 33, 17.529150152472305, 27.431844574979664, 77.56431571380239);
INSERT INTO regsql.version_rows VALUES
	('logged', 1, 1799530136752439, 'linear', 'degree=1', 'sales', 'y', '{"table":"sales","key":["code"],"time":"none","segment":"team","where":null,"target":"y","features":["x","z","team"],"exclude":[],"algorithm":"linear","degree":null,"no_intercept":false,"param":{},"sorted":[],"categorical":["team"],"derive":{},"log":["y","x"],"missing":"impute","outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"all","level":0.95,"seed":0,"entity":null,"family":"gaussian","exposure":null,"positive":null,"outcomes":[],"absorb":[],"robust":false,"cluster":[],"reference":{},"interact":[]}', 49, 1.9732530881716035, '2027-01-09 21:28:58.601229', 'fitted', NULL, 'The mean stands in for "x" in 6% of the training rows, which can bias the coefficients and their p-values. To rely on those, use --missing drop.', NULL, NULL, '{"x": {"edges": [1.47, 2.41, 3.4, 3.86, 4.6, 5.92, 6.48, 7.51, 8.01], "levels": [], "counts": [5, 5, 4, 5, 4, 5, 4, 5, 4, 5, 3]}, "z": {"edges": [0.33, 1.16, 2.2, 2.5, 3.1, 3.6, 3.79, 4.62, 4.71], "levels": [], "counts": [5, 5, 5, 5, 5, 4, 5, 5, 5, 5, 0]}, "team": {"edges": [], "levels": ["web", "O''Neil", "api"], "counts": [0, 18, 16, 15, 0]}}', 'gaussian', '{"table":"sales","key":["code"],"time":"none","segment":"team","where":null,"target":"y","features":["x","z","team"],"exclude":[],"algorithm":"linear","degree":null,"no_intercept":false,"param":{},"sorted":[],"categorical":[],"derive":{},"log":["y","x"],"missing":null,"outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"all","level":0.95,"seed":0,"entity":null,"family":"auto","exposure":null,"positive":null,"outcomes":[],"absorb":[],"robust":false,"cluster":[],"reference":{},"interact":[]}'),
	('grouped', 1, 1799530138938003, 'linear', 'degree=1', 'sales', 'y', '{"table":"sales","key":["id"],"time":"none","segment":"team","where":null,"target":"y","features":["x","flag","r"],"exclude":[],"algorithm":"linear","degree":null,"no_intercept":false,"param":{},"sorted":[],"categorical":[],"derive":{"r":"x / (1 + z)"},"log":[],"missing":"impute","outliers":null,"weight":"w","by":"team","test_fraction":null,"test_where":null,"store":"holdout","level":0.95,"seed":0,"entity":null,"family":"gaussian","exposure":null,"positive":null,"outcomes":[],"absorb":[],"robust":false,"cluster":[],"reference":{},"interact":[]}', 49, 2.493409038519588, '2027-01-09 21:28:59.244804', 'fitted', NULL, 'The mean stands in for "x", "r" in up to 6% of the training rows, which can bias the coefficients and their p-values. To rely on those, use --missing drop.', NULL, NULL, '{"x": {"edges": [1.67, 2.91, 3.57, 4.13, 5.2, 5.99, 6.36, 7.53, 8.12], "levels": [], "counts": [5, 5, 4, 5, 4, 5, 4, 5, 4, 5, 3]}, "flag": {"edges": [0.0, 1.0], "levels": [], "counts": [34, 15, 0, 0]}, "r": {"edges": [0.6179775280898877, 0.8141592920353982, 0.8913043478260869, 1.2535496957403651, 1.3856655290102387, 1.6527777777777777, 1.814457831325301, 2.019867549668874, 2.810344827586207], "levels": [], "counts": [5, 5, 4, 5, 4, 5, 4, 5, 4, 5, 3]}}', 'gaussian', '{"table":"sales","key":[],"time":"none","segment":null,"where":null,"target":"y","features":["x","flag"],"exclude":[],"algorithm":"linear","degree":null,"no_intercept":false,"param":{},"sorted":[],"categorical":[],"derive":{"r":"x / (1 + z)"},"log":[],"missing":null,"outliers":null,"weight":"w","by":"team","test_fraction":null,"test_where":null,"store":"holdout","level":0.95,"seed":0,"entity":null,"family":"auto","exposure":null,"positive":null,"outcomes":[],"absorb":[],"robust":false,"cluster":[],"reference":{},"interact":[]}'),
	('absorbed', 1, 1799530139580577, 'linear', 'degree=1', 'sales', 'y', '{"table":"sales","key":["id"],"time":"none","segment":null,"where":null,"target":"y","features":["x","z"],"exclude":[],"algorithm":"linear","degree":null,"no_intercept":false,"param":{},"sorted":[],"categorical":[],"derive":{},"log":[],"missing":"drop","outliers":null,"weight":null,"by":null,"test_fraction":0,"test_where":null,"store":"all","level":0.95,"seed":0,"entity":"none","family":"gaussian","exposure":null,"positive":null,"outcomes":[],"absorb":["team"],"robust":true,"cluster":[],"reference":{},"interact":[]}', 57, 1.029297002094604, '2027-01-09 21:28:59.932186', 'fitted', NULL, NULL, NULL, NULL, '{"x": {"edges": [1.42, 2.41, 3.4, 4.07, 5.2, 5.85, 6.36, 7.37, 8.12], "levels": [], "counts": [6, 6, 5, 6, 6, 5, 6, 5, 7, 5, 0]}, "z": {"edges": [0.33, 1.0, 2.02, 2.4, 2.9, 3.65, 4.01, 4.64, 4.74], "levels": [], "counts": [6, 6, 5, 6, 6, 5, 6, 6, 5, 6, 0]}}', 'gaussian', '{"table":"sales","key":[],"time":"none","segment":null,"where":null,"target":"y","features":["x","z"],"exclude":[],"algorithm":"linear","degree":null,"no_intercept":false,"param":{},"sorted":[],"categorical":[],"derive":{},"log":[],"missing":null,"outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"all","level":0.95,"seed":0,"entity":null,"family":"auto","exposure":null,"positive":null,"outcomes":[],"absorb":["team"],"robust":true,"cluster":[],"reference":{},"interact":[]}'),
	('poisson', 1, 1799530140318224, 'linear', 'degree=1', 'sales', 'claims', '{"table":"sales","key":["id"],"time":"none","segment":null,"where":null,"target":"claims","features":["x","price"],"exclude":[],"algorithm":"linear","degree":null,"no_intercept":false,"param":{},"sorted":[],"categorical":[],"derive":{},"log":[],"missing":"impute","outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"holdout","level":0.95,"seed":0,"entity":null,"family":"poisson","exposure":"w","positive":null,"outcomes":[],"absorb":[],"robust":false,"cluster":[],"reference":{},"interact":[]}', 49, 2.632124548458679, '2027-01-09 21:29:00.727327', 'fitted', NULL, 'The mean stands in for "x" in 6% of the training rows, which can bias the coefficients and their p-values. To rely on those, use --missing drop.', NULL, NULL, '{"x": {"edges": [1.67, 2.91, 3.57, 4.13, 5.2, 5.99, 6.36, 7.53, 8.12], "levels": [], "counts": [5, 5, 4, 5, 4, 5, 4, 5, 4, 5, 3]}, "price": {"edges": [1135.5, 1177.5, 1226.5, 1275.5, 1310.5, 1345.5, 1394.5, 1429.5, 1471.5], "levels": [], "counts": [5, 5, 5, 5, 5, 4, 5, 5, 5, 5, 0]}}', 'poisson', '{"table":"sales","key":[],"time":"none","segment":null,"where":null,"target":"claims","features":["x","price"],"exclude":[],"algorithm":"linear","degree":null,"no_intercept":false,"param":{},"sorted":[],"categorical":[],"derive":{},"log":[],"missing":null,"outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"holdout","level":0.95,"seed":0,"entity":null,"family":"poisson","exposure":"w","positive":null,"outcomes":[],"absorb":[],"robust":false,"cluster":[],"reference":{},"interact":[]}'),
	('imported', 1, 1799530162272074, 'boosting', 'max_leaf_nodes=3, max_depth=20, learning_rate=0.075, min_samples_leaf=1, max_features=0.3, subsample=0.7, l2_regularization=10, max_iter=4', 'sales', 'y', '{"table":"sales","key":["id"],"time":"none","segment":null,"where":null,"target":"y","features":["x","z","team"],"exclude":[],"algorithm":"boosting","degree":null,"no_intercept":false,"param":{"max_iter":4,"max_leaf_nodes":3},"sorted":[],"categorical":["team"],"derive":{},"log":[],"missing":"impute","outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"holdout","level":0.95,"seed":0,"entity":null,"family":"tweedie","exposure":null,"positive":null,"outcomes":[],"absorb":[],"robust":false,"cluster":[],"reference":{},"interact":[]}', 49, 4.683521241461641, '2027-01-09 21:29:22.304134', 'imported', NULL, NULL, NULL, NULL, '{"x": {"edges": [1.67, 2.91, 3.57, 4.13, 5.2, 5.99, 6.36, 7.53, 8.12], "levels": [], "counts": [5, 5, 4, 5, 4, 5, 4, 5, 4, 5, 3]}, "z": {"edges": [0.33, 0.99, 2.02, 2.3, 3.07, 3.56, 3.93, 4.65, 4.77], "levels": [], "counts": [5, 5, 5, 5, 5, 4, 5, 5, 5, 5, 0]}, "team": {"edges": [], "levels": ["O''Neil", "api", "web"], "counts": [0, 18, 16, 15, 0]}}', 'tweedie', NULL),
	('logistic', 1, 1799530140963136, 'linear', 'degree=1', 'sales', 'won', '{"table":"sales","key":["id"],"time":"none","segment":null,"where":null,"target":"won","features":["x","z","team"],"exclude":[],"algorithm":"linear","degree":null,"no_intercept":false,"param":{},"sorted":[],"categorical":["team"],"derive":{},"log":[],"missing":"impute","outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"holdout","level":0.95,"seed":0,"entity":null,"family":"logistic","exposure":null,"positive":null,"outcomes":[],"absorb":[],"robust":false,"cluster":[],"reference":{},"interact":[]}', 49, 0.46123355749224354, '2027-01-09 21:29:01.457768', 'fitted', NULL, 'The mean stands in for "x" in 6% of the training rows, which can bias the coefficients and their p-values. To rely on those, use --missing drop.', NULL, NULL, '{"x": {"edges": [1.67, 2.91, 3.57, 4.13, 5.2, 5.99, 6.36, 7.53, 8.12], "levels": [], "counts": [5, 5, 4, 5, 4, 5, 4, 5, 4, 5, 3]}, "z": {"edges": [0.33, 0.99, 2.02, 2.3, 3.07, 3.56, 3.93, 4.65, 4.77], "levels": [], "counts": [5, 5, 5, 5, 5, 4, 5, 5, 5, 5, 0]}, "team": {"edges": [], "levels": ["O''Neil", "api", "web"], "counts": [0, 18, 16, 15, 0]}}', 'logistic', '{"table":"sales","key":[],"time":"none","segment":null,"where":null,"target":"won","features":["x","z","team"],"exclude":[],"algorithm":"linear","degree":null,"no_intercept":false,"param":{},"sorted":[],"categorical":[],"derive":{},"log":[],"missing":null,"outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"holdout","level":0.95,"seed":0,"entity":null,"family":"logistic","exposure":null,"positive":null,"outcomes":[],"absorb":[],"robust":false,"cluster":[],"reference":{},"interact":[]}'),
	('splines', 1, 1799530141817799, 'splines', 'knots=2, alpha=3', 'sales', 'y', '{"table":"sales","key":["id"],"time":"day","segment":null,"where":null,"target":"y","features":["x","day"],"exclude":[],"algorithm":"splines","degree":null,"no_intercept":false,"param":{"knots":2},"sorted":[],"categorical":[],"derive":{},"log":[],"missing":"impute","outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"all","level":0.95,"seed":0,"entity":null,"family":"gamma","exposure":null,"positive":null,"outcomes":[],"absorb":[],"robust":false,"cluster":[],"reference":{},"interact":[]}', 60, 3.1869673295726346, '2027-01-09 21:29:02.783229', 'fitted', NULL, NULL, '49412610882', '13430544689', '{"x": {"edges": [1.42, 2.41, 3.4, 4.07, 5.2, 5.85, 6.36, 7.37, 8.12], "levels": [], "counts": [6, 6, 5, 6, 6, 5, 6, 5, 7, 5, 3]}}', 'gamma', '{"table":"sales","key":[],"time":"day","segment":null,"where":null,"target":"y","features":["x","day"],"exclude":[],"algorithm":"splines","degree":null,"no_intercept":false,"param":{"knots":2},"sorted":[],"categorical":[],"derive":{},"log":[],"missing":null,"outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"all","level":0.95,"seed":0,"entity":null,"family":"gamma","exposure":null,"positive":null,"outcomes":[],"absorb":[],"robust":false,"cluster":[],"reference":{},"interact":[]}'),
	('boosted', 1, 1799530143066430, 'boosting', 'max_leaf_nodes=3, max_depth=20, learning_rate=0.075, min_samples_leaf=1, max_features=0.3, subsample=0.7, l2_regularization=10, max_iter=4', 'sales', 'y', '{"table":"sales","key":["id"],"time":"none","segment":null,"where":null,"target":"y","features":["x","z","team"],"exclude":[],"algorithm":"boosting","degree":null,"no_intercept":false,"param":{"max_iter":4,"max_leaf_nodes":3},"sorted":[],"categorical":["team"],"derive":{},"log":[],"missing":"impute","outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"holdout","level":0.95,"seed":0,"entity":null,"family":"tweedie","exposure":null,"positive":null,"outcomes":[],"absorb":[],"robust":false,"cluster":[],"reference":{},"interact":[]}', 49, 4.683521241461641, '2027-01-09 21:29:04.422954', 'fitted', NULL, NULL, NULL, NULL, '{"x": {"edges": [1.67, 2.91, 3.57, 4.13, 5.2, 5.99, 6.36, 7.53, 8.12], "levels": [], "counts": [5, 5, 4, 5, 4, 5, 4, 5, 4, 5, 3]}, "z": {"edges": [0.33, 0.99, 2.02, 2.3, 3.07, 3.56, 3.93, 4.65, 4.77], "levels": [], "counts": [5, 5, 5, 5, 5, 4, 5, 5, 5, 5, 0]}, "team": {"edges": [], "levels": ["O''Neil", "api", "web"], "counts": [0, 18, 16, 15, 0]}}', 'tweedie', '{"table":"sales","key":[],"time":"none","segment":null,"where":null,"target":"y","features":["x","z","team"],"exclude":[],"algorithm":"boosting","degree":null,"no_intercept":false,"param":{"max_iter":4,"max_leaf_nodes":3},"sorted":[],"categorical":[],"derive":{},"log":[],"missing":null,"outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"holdout","level":0.95,"seed":0,"entity":null,"family":"tweedie","exposure":null,"positive":null,"outcomes":[],"absorb":[],"robust":false,"cluster":[],"reference":{},"interact":[]}'),
	('kernel', 1, 1799530145014864, 'kernel-ridge', 'centres=4, gamma=0.25, alpha=0.1', 'sales', 'y', '{"table":"sales","key":["id"],"time":"none","segment":null,"where":null,"target":"y","features":["x","z"],"exclude":[],"algorithm":"kernel-ridge","degree":null,"no_intercept":false,"param":{"centres":4},"sorted":[],"categorical":[],"derive":{},"log":[],"missing":"impute","outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"holdout","level":0.95,"seed":0,"entity":null,"family":"gaussian","exposure":null,"positive":null,"outcomes":[],"absorb":[],"robust":false,"cluster":[],"reference":{},"interact":[]}', 49, 2.359580236798365, '2027-01-09 21:29:06.658689', 'fitted', NULL, NULL, NULL, NULL, '{"x": {"edges": [1.67, 2.91, 3.57, 4.13, 5.2, 5.99, 6.36, 7.53, 8.12], "levels": [], "counts": [5, 5, 4, 5, 4, 5, 4, 5, 4, 5, 3]}, "z": {"edges": [0.33, 0.99, 2.02, 2.3, 3.07, 3.56, 3.93, 4.65, 4.77], "levels": [], "counts": [5, 5, 5, 5, 5, 4, 5, 5, 5, 5, 0]}}', 'gaussian', '{"table":"sales","key":[],"time":"none","segment":null,"where":null,"target":"y","features":["x","z"],"exclude":[],"algorithm":"kernel-ridge","degree":null,"no_intercept":false,"param":{"centres":4},"sorted":[],"categorical":[],"derive":{},"log":[],"missing":null,"outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"holdout","level":0.95,"seed":0,"entity":null,"family":"auto","exposure":null,"positive":null,"outcomes":[],"absorb":[],"robust":false,"cluster":[],"reference":{},"interact":[]}'),
	('blend', 1, 1799530147166390, 'blend', '36% kernel-ridge (centres=400, gamma=0.25, alpha=0.0001) + 28% splines (knots=2, alpha=0.01) + 22% forest (splitter=random, n_estimators=24, max_leaf_nodes=200, max_features=0.5, max_depth=20) + 14% elastic-net (degree=1, alpha=0.023, l1_ratio=0.5)', 'sales', 'wave', '{"table":"sales","key":["id"],"time":"none","segment":null,"where":null,"target":"wave","features":["x","z"],"exclude":[],"algorithm":"blend","degree":null,"no_intercept":false,"param":{"max_degree":1},"sorted":[],"categorical":[],"derive":{},"log":[],"missing":"impute","outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"holdout","level":0.95,"seed":0,"entity":null,"family":"gaussian","exposure":null,"positive":null,"outcomes":[],"absorb":[],"robust":false,"cluster":[],"reference":{},"interact":[]}', 49, 2.653357621364329, '2027-01-09 21:29:21.28339', 'fitted', NULL, NULL, NULL, NULL, '{"x": {"edges": [1.67, 2.91, 3.57, 4.13, 5.2, 5.99, 6.36, 7.53, 8.12], "levels": [], "counts": [5, 5, 4, 5, 4, 5, 4, 5, 4, 5, 3]}, "z": {"edges": [0.33, 0.99, 2.02, 2.3, 3.07, 3.56, 3.93, 4.65, 4.77], "levels": [], "counts": [5, 5, 5, 5, 5, 4, 5, 5, 5, 5, 0]}}', 'gaussian', '{"table":"sales","key":[],"time":"none","segment":null,"where":null,"target":"wave","features":["x","z"],"exclude":[],"algorithm":"blend","degree":null,"no_intercept":false,"param":{"max_degree":1},"sorted":[],"categorical":[],"derive":{},"log":[],"missing":null,"outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"holdout","level":0.95,"seed":0,"entity":null,"family":"auto","exposure":null,"positive":null,"outcomes":[],"absorb":[],"robust":false,"cluster":[],"reference":{},"interact":[]}'),
	('vendor', 1, 1799530161962427, 'external', NULL, 'sales', 'y', NULL, NULL, NULL, '2027-01-09 21:29:22.071258', 'fitted', NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('logged', 2, 1799530165986428, 'linear', 'degree=1', 'sales', 'y', '{"table":"sales","key":["code"],"time":"none","segment":"team","where":null,"target":"y","features":["x","z","team"],"exclude":[],"algorithm":"linear","degree":null,"no_intercept":false,"param":{},"sorted":[],"categorical":["team"],"derive":{},"log":["y","x"],"missing":"impute","outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"all","level":0.95,"seed":0,"entity":null,"family":"gaussian","exposure":null,"positive":null,"outcomes":[],"absorb":[],"robust":false,"cluster":[],"reference":{},"interact":[]}', 80, 2.2235275896472495, '2027-01-09 21:29:26.855165', 'accepted', 'RMSE 1.816 against version 1''s 3.073, on 20 rows that neither has trained on.', 'The mean stands in for "x" in 8% of the training rows, which can bias the coefficients and their p-values. To rely on those, use --missing drop.', NULL, NULL, '{"x": {"edges": [1.84, 2.62, 3.4, 4.11, 5.09, 5.85, 6.35, 7.2, 8.01], "levels": [], "counts": [8, 7, 7, 8, 7, 7, 8, 7, 7, 8, 6]}, "z": {"edges": [0.99, 2.21, 3.07, 3.67, 4.32, 4.71, 4.98, 6.609999999999999, 7.46], "levels": [], "counts": [8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 0]}, "team": {"edges": [], "levels": ["api", "web", "O''Neil"], "counts": [0, 28, 28, 24, 0]}}', 'gaussian', '{"table":"sales","key":["code"],"time":"none","segment":"team","where":null,"target":"y","features":["x","z","team"],"exclude":[],"algorithm":"linear","degree":null,"no_intercept":false,"param":{},"sorted":[],"categorical":[],"derive":{},"log":["y","x"],"missing":null,"outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"all","level":0.95,"seed":0,"entity":null,"family":"auto","exposure":null,"positive":null,"outcomes":[],"absorb":[],"robust":false,"cluster":[],"reference":{},"interact":[]}'),
	('kernel', 2, 1799530168726508, 'kernel-ridge', 'centres=4, gamma=0.25, alpha=0.1', 'sales', 'y', '{"table":"sales","key":["id"],"time":"none","segment":null,"where":null,"target":"y","features":["x","z"],"exclude":[],"algorithm":"kernel-ridge","degree":null,"no_intercept":false,"param":{"centres":4},"sorted":[],"categorical":[],"derive":{},"log":[],"missing":"impute","outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"holdout","level":0.95,"seed":0,"entity":null,"family":"gaussian","exposure":null,"positive":null,"outcomes":[],"absorb":[],"robust":false,"cluster":[],"reference":{},"interact":[]}', 88, 2.3507123571962922, '2027-01-09 21:29:31.050993', 'accepted', 'RMSE 2.816 against version 1''s 2.334, on 12 rows that neither has trained on.', NULL, NULL, NULL, '{"x": {"edges": [2.08, 2.91, 3.57, 4.38, 5.13, 5.99, 6.36, 7.37, 8.12], "levels": [], "counts": [9, 8, 8, 9, 7, 8, 8, 8, 9, 8, 6]}, "z": {"edges": [0.74, 2.2, 3.15, 4.01, 4.65, 4.86, 5.93, 6.779999999999999, 7.51], "levels": [], "counts": [9, 9, 9, 8, 9, 9, 8, 9, 9, 9, 0]}}', 'gaussian', '{"table":"sales","key":[],"time":"none","segment":null,"where":null,"target":"y","features":["x","z"],"exclude":[],"algorithm":"kernel-ridge","degree":null,"no_intercept":false,"param":{"centres":4},"sorted":[],"categorical":[],"derive":{},"log":[],"missing":null,"outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"holdout","level":0.95,"seed":0,"entity":null,"family":"auto","exposure":null,"positive":null,"outcomes":[],"absorb":[],"robust":false,"cluster":[],"reference":{},"interact":[]}'),
	('collided', 1, 1799530171628856, 'linear', 'degree=1', 'sales', 'y', '{"table":"sales","key":["id"],"time":"none","segment":null,"where":null,"target":"y","features":["x"],"exclude":[],"algorithm":"linear","degree":null,"no_intercept":false,"param":{},"sorted":[],"categorical":[],"derive":{},"log":[],"missing":"impute","outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"holdout","level":0.95,"seed":0,"entity":null,"family":"gaussian","exposure":null,"positive":null,"outcomes":[],"absorb":[],"robust":false,"cluster":[],"reference":{},"interact":[]}', 88, 2.4328847768980464, '2027-01-09 21:29:32.342789', 'fitted', NULL, 'The mean stands in for "x" in 7% of the training rows, which can bias the coefficients and their p-values. To rely on those, use --missing drop.', NULL, NULL, '{"x": {"edges": [2.08, 2.91, 3.57, 4.38, 5.13, 5.99, 6.36, 7.37, 8.12], "levels": [], "counts": [9, 8, 8, 9, 7, 8, 8, 8, 9, 8, 6]}}', 'gaussian', '{"table":"sales","key":[],"time":"none","segment":null,"where":null,"target":"y","features":["x"],"exclude":[],"algorithm":"linear","degree":null,"no_intercept":false,"param":{},"sorted":[],"categorical":[],"derive":{},"log":[],"missing":null,"outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"holdout","level":0.95,"seed":0,"entity":null,"family":"auto","exposure":null,"positive":null,"outcomes":[],"absorb":[],"robust":false,"cluster":[],"reference":{},"interact":[]}'),
	('salary', 1, 1799530173875257, 'linear', 'degree=1', 'staff', 'y', '{"table":"staff","key":["id"],"time":"none","segment":null,"where":null,"target":"y","features":["x","z","team"],"exclude":[],"algorithm":"linear","degree":null,"no_intercept":false,"param":{},"sorted":[],"categorical":["team"],"derive":{},"log":[],"missing":"impute","outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"all","level":0.95,"seed":0,"entity":null,"family":"gaussian","exposure":null,"positive":null,"outcomes":[],"absorb":[],"robust":false,"cluster":[],"reference":{},"interact":[]}', 40, 1.4608453485739386, '2027-01-09 21:29:34.77021', 'fitted', NULL, 'The mean stands in for "x" in 5% of the training rows, which can bias the coefficients and their p-values. To rely on those, use --missing drop.', NULL, NULL, '{"x": {"edges": [1.27, 2.41, 3.86, 4.38, 5.35, 6.18, 6.48, 7.51, 8.3], "levels": [], "counts": [4, 4, 4, 3, 4, 4, 3, 4, 4, 4, 2]}, "z": {"edges": [0.57, 1.49, 2.13, 2.5, 3.15, 3.67, 4.32, 4.66, 4.79], "levels": [], "counts": [4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 0]}, "team": {"edges": [], "levels": ["web", "O''Neil", "api"], "counts": [0, 14, 13, 13, 0]}}', 'gaussian', '{"table":"staff","key":[],"time":null,"segment":null,"where":null,"target":"y","features":["x","z","team"],"exclude":[],"algorithm":"linear","degree":null,"no_intercept":false,"param":{},"sorted":[],"categorical":[],"derive":{},"log":[],"missing":null,"outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"all","level":0.95,"seed":0,"entity":null,"family":"auto","exposure":null,"positive":null,"outcomes":[],"absorb":[],"robust":false,"cluster":[],"reference":{},"interact":[]}');
INSERT INTO regsql.warning_rows VALUES
	('logged', 1, 1799530136752439, true, 0, 'imputed', 'x', 'The mean stands in for "x" in 6% of the training rows, which can bias the coefficients and their p-values. To rely on those, use --missing drop.'),
	('grouped', 1, 1799530138938003, true, 0, 'imputed', NULL, 'The mean stands in for "x", "r" in up to 6% of the training rows, which can bias the coefficients and their p-values. To rely on those, use --missing drop.'),
	('poisson', 1, 1799530140318224, true, 0, 'imputed', 'x', 'The mean stands in for "x" in 6% of the training rows, which can bias the coefficients and their p-values. To rely on those, use --missing drop.'),
	('logistic', 1, 1799530140963136, true, 0, 'imputed', 'x', 'The mean stands in for "x" in 6% of the training rows, which can bias the coefficients and their p-values. To rely on those, use --missing drop.'),
	('logistic', 1, 1799530140963136, false, 0, 'weak', NULL, 'It does no better than always guessing the mean.'),
	('absorbed', 1, 1799530165167994, false, 0, 'no_holdout', NULL, 'No rows were held out, so the errors here are those on training rows, which flatter a model.'),
	('logged', 2, 1799530165986428, true, 0, 'imputed', 'x', 'The mean stands in for "x" in 8% of the training rows, which can bias the coefficients and their p-values. To rely on those, use --missing drop.'),
	('logged', 2, 1799530165986428, false, 0, 'degraded', NULL, 'Degraded: the model has an RMSE of 4.164 on the latest 40 rows that it had not trained on, past 1.5 times the 1.973 expected of it. This lasts until new rows are predicted well, or you fit anew.'),
	('logged', 2, 1799530165986428, false, 1, 'drift', 'z', '"z" has drifted: the new rows of sales are spread unlike the training rows (PSI 3 on the latest 40). Check where they come from, or fit anew.'),
	('vendor', 1, 1799530168146782, false, 0, 'weak', NULL, 'It does no better than always guessing the mean.'),
	('vendor', 1, 1799530168146782, false, 1, 'bias', NULL, 'Predictions run too low, by 23.11 on average.'),
	('kernel', 2, 1799530168726508, false, 0, 'drift', 'z', '"z" has drifted: the new rows of sales are spread unlike the training rows (PSI 3 on the latest 40). Check where they come from, or fit anew.'),
	('collided', 1, 1799530171628856, true, 0, 'imputed', 'x', 'The mean stands in for "x" in 7% of the training rows, which can bias the coefficients and their p-values. To rely on those, use --missing drop.'),
	('salary', 1, 1799530173875257, true, 0, 'imputed', 'x', 'The mean stands in for "x" in 5% of the training rows, which can bias the coefficients and their p-values. To rely on those, use --missing drop.'),
	('salary', 1, 1799530175515452, false, 0, 'no_holdout', NULL, 'No rows were held out, so the errors here are those on training rows, which flatter a model.');
ALTER TABLE ONLY public.ledger
    ADD CONSTRAINT ledger_pkey PRIMARY KEY (id);
ALTER TABLE ONLY regsql.candidate_rows
    ADD CONSTRAINT candidate_rows_pkey PRIMARY KEY (model, version, "position");
ALTER TABLE ONLY regsql.check_rows
    ADD CONSTRAINT check_rows_pkey PRIMARY KEY (model, run_id);
ALTER TABLE ONLY regsql.document_parts
    ADD CONSTRAINT document_parts_pkey PRIMARY KEY (model, version, "position");
ALTER TABLE ONLY regsql.drift_rows
    ADD CONSTRAINT drift_rows_pkey PRIMARY KEY (model, run_id, dataset, feature);
ALTER TABLE ONLY regsql.effect_rows
    ADD CONSTRAINT effect_rows_pkey PRIMARY KEY (model, version, "position");
ALTER TABLE ONLY regsql.explained_tables
    ADD CONSTRAINT explained_tables_pkey PRIMARY KEY (model, dataset);
ALTER TABLE ONLY regsql.feature_rows
    ADD CONSTRAINT feature_rows_pkey PRIMARY KEY (model, version, feature);
ALTER TABLE ONLY regsql.function_rows
    ADD CONSTRAINT function_rows_pkey PRIMARY KEY (function_schema, function_name);
ALTER TABLE ONLY regsql.metric_history
    ADD CONSTRAINT metric_history_pkey PRIMARY KEY (model, run_id, dataset, split);
ALTER TABLE ONLY regsql.model_state
    ADD CONSTRAINT model_state_pkey PRIMARY KEY (model);
ALTER TABLE ONLY regsql.output_rows
    ADD CONSTRAINT output_rows_pkey PRIMARY KEY (table_catalog, table_schema, table_name);
ALTER TABLE ONLY regsql.prediction_sets
    ADD CONSTRAINT prediction_sets_pkey PRIMARY KEY (model, run_id, set_id);
ALTER TABLE ONLY regsql.protected_models
    ADD CONSTRAINT protected_models_pkey PRIMARY KEY (model);
ALTER TABLE ONLY regsql.reader_rows
    ADD CONSTRAINT reader_rows_pkey PRIMARY KEY (role, scope, model);
ALTER TABLE ONLY regsql.regsql_version
    ADD CONSTRAINT regsql_version_pkey PRIMARY KEY (version_num);
ALTER TABLE ONLY regsql.row_numbers
    ADD CONSTRAINT row_numbers_pkey PRIMARY KEY (table_name);
ALTER TABLE ONLY regsql.run_log
    ADD CONSTRAINT run_log_pkey PRIMARY KEY (model, run_id);
ALTER TABLE ONLY regsql.version_rows
    ADD CONSTRAINT version_rows_pkey PRIMARY KEY (model, version);
ALTER TABLE ONLY regsql.warning_rows
    ADD CONSTRAINT warning_rows_pkey PRIMARY KEY (model, run_id, of_fit, "position");
CREATE UNIQUE INDEX coefficient_rows_model_version_position_idx ON regsql.coefficient_rows USING btree (model, version, "position") WHERE (segment IS NULL);
CREATE UNIQUE INDEX statistic_rows_model_version_idx ON regsql.statistic_rows USING btree (model, version) WHERE (segment IS NULL);
CREATE UNIQUE INDEX track_rows_model_dataset_load_id_row_id_hashtextextended_idx ON regsql.track_rows USING btree (model, dataset, load_id, row_id, hashtextextended((row_key)::text, (0)::bigint)) NULLS NOT DISTINCT;
CREATE POLICY one_team ON public.staff USING ((team = 'api'::text));
ALTER TABLE public.staff ENABLE ROW LEVEL SECURITY;
GRANT USAGE ON SCHEMA regsql TO released_reader;
GRANT USAGE ON SCHEMA regsql TO released_model_reader;
GRANT USAGE ON SCHEMA regsql TO released_summary_reader;
REVOKE ALL ON FUNCTION public.predict_salary(x double precision, z double precision, team text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.predict_salary(x double precision, z double precision, team text) TO released_model_reader;
REVOKE ALL ON FUNCTION public.predict_salary_lower(x double precision, z double precision, team text) FROM PUBLIC;
REVOKE ALL ON FUNCTION public.predict_salary_upper(x double precision, z double precision, team text) FROM PUBLIC;
GRANT SELECT ON TABLE public.live TO released_reader;
GRANT SELECT ON TABLE regsql.model_state TO released_reader;
GRANT SELECT ON TABLE regsql.model_state TO released_model_reader;
GRANT SELECT ON TABLE regsql.model_state TO released_summary_reader;
GRANT SELECT ON TABLE regsql.prediction_sets TO released_reader;
GRANT SELECT ON TABLE regsql.prediction_sets TO released_model_reader;
GRANT SELECT ON TABLE regsql.prediction_sets TO released_summary_reader;
GRANT SELECT ON TABLE regsql.metrics TO released_reader;
GRANT SELECT ON TABLE regsql.metrics TO released_model_reader;
GRANT SELECT ON TABLE regsql.metrics TO released_summary_reader;
GRANT SELECT ON TABLE public.staff TO released_model_reader;
GRANT SELECT ON TABLE public.salary_live TO released_model_reader;
GRANT SELECT ON TABLE public.scored TO released_reader;
GRANT SELECT ON TABLE regsql.candidates TO released_reader;
GRANT SELECT ON TABLE regsql.candidates TO released_model_reader;
GRANT SELECT ON TABLE regsql.candidates TO released_summary_reader;
GRANT SELECT ON TABLE regsql.coefficients TO released_reader;
GRANT SELECT ON TABLE regsql.coefficients TO released_model_reader;
GRANT SELECT ON TABLE regsql.coefficients TO released_summary_reader;
GRANT SELECT ON TABLE regsql.metric_history TO released_reader;
GRANT SELECT ON TABLE regsql.metric_history TO released_model_reader;
GRANT SELECT ON TABLE regsql.metric_history TO released_summary_reader;
GRANT SELECT ON TABLE regsql.current_metrics TO released_reader;
GRANT SELECT ON TABLE regsql.current_metrics TO released_model_reader;
GRANT SELECT ON TABLE regsql.current_metrics TO released_summary_reader;
GRANT SELECT ON TABLE regsql.drift TO released_reader;
GRANT SELECT ON TABLE regsql.drift TO released_model_reader;
GRANT SELECT ON TABLE regsql.drift TO released_summary_reader;
GRANT SELECT ON TABLE regsql.effects TO released_reader;
GRANT SELECT ON TABLE regsql.effects TO released_model_reader;
GRANT SELECT ON TABLE regsql.effects TO released_summary_reader;
GRANT SELECT ON TABLE regsql.explanations TO released_reader;
GRANT SELECT ON TABLE regsql.explanations TO released_model_reader;
GRANT SELECT ON TABLE regsql.features TO released_reader;
GRANT SELECT ON TABLE regsql.features TO released_model_reader;
GRANT SELECT ON TABLE regsql.features TO released_summary_reader;
GRANT SELECT ON TABLE regsql.fit_statistics TO released_reader;
GRANT SELECT ON TABLE regsql.fit_statistics TO released_model_reader;
GRANT SELECT ON TABLE regsql.fit_statistics TO released_summary_reader;
GRANT SELECT ON TABLE regsql.health TO released_reader;
GRANT SELECT ON TABLE regsql.health TO released_model_reader;
GRANT SELECT ON TABLE regsql.health TO released_summary_reader;
GRANT SELECT ON TABLE regsql.models TO released_reader;
GRANT SELECT ON TABLE regsql.models TO released_model_reader;
GRANT SELECT ON TABLE regsql.models TO released_summary_reader;
GRANT SELECT ON TABLE regsql.predictions TO released_reader;
GRANT SELECT ON TABLE regsql.predictions TO released_model_reader;
GRANT SELECT ON TABLE regsql.predictive_confidence TO released_reader;
GRANT SELECT ON TABLE regsql.predictive_confidence TO released_model_reader;
GRANT SELECT ON TABLE regsql.predictive_confidence TO released_summary_reader;
GRANT SELECT ON TABLE regsql.probability_metrics TO released_reader;
GRANT SELECT ON TABLE regsql.probability_metrics TO released_model_reader;
GRANT SELECT ON TABLE regsql.probability_metrics TO released_summary_reader;
GRANT SELECT ON TABLE regsql.readable_documents TO released_reader;
GRANT SELECT ON TABLE regsql.readable_documents TO released_model_reader;
GRANT SELECT ON TABLE regsql.readable_documents TO released_summary_reader;
GRANT SELECT ON TABLE regsql.regsql_version TO released_reader;
GRANT SELECT ON TABLE regsql.regsql_version TO released_model_reader;
GRANT SELECT ON TABLE regsql.regsql_version TO released_summary_reader;
GRANT SELECT ON TABLE regsql.residuals TO released_reader;
GRANT SELECT ON TABLE regsql.residuals TO released_model_reader;
GRANT SELECT ON TABLE regsql.row_numbers TO released_reader;
GRANT SELECT ON TABLE regsql.row_numbers TO released_model_reader;
GRANT SELECT ON TABLE regsql.row_numbers TO released_summary_reader;
GRANT SELECT ON TABLE regsql.runs TO released_reader;
GRANT SELECT ON TABLE regsql.runs TO released_model_reader;
GRANT SELECT ON TABLE regsql.runs TO released_summary_reader;
GRANT SELECT ON TABLE regsql.segment_metrics TO released_reader;
GRANT SELECT ON TABLE regsql.segment_metrics TO released_model_reader;
GRANT SELECT ON TABLE regsql.segment_metrics TO released_summary_reader;
GRANT SELECT ON TABLE regsql.track_record TO released_reader;
GRANT SELECT ON TABLE regsql.track_record TO released_model_reader;
GRANT SELECT ON TABLE regsql.track_record_metrics TO released_reader;
GRANT SELECT ON TABLE regsql.track_record_metrics TO released_model_reader;
GRANT SELECT ON TABLE regsql.track_record_metrics TO released_summary_reader;
GRANT SELECT ON TABLE regsql.versions TO released_reader;
GRANT SELECT ON TABLE regsql.versions TO released_model_reader;
GRANT SELECT ON TABLE regsql.versions TO released_summary_reader;
GRANT SELECT ON TABLE regsql.warnings TO released_reader;
GRANT SELECT ON TABLE regsql.warnings TO released_model_reader;
GRANT SELECT ON TABLE regsql.warnings TO released_summary_reader;
