CREATE SCHEMA released;
-- next
CREATE SCHEMA regsql;
-- next
CREATE TABLE lake.regsql.version_rows (
   model varchar,
   version integer,
   run_id bigint,
   algorithm varchar,
   settings varchar,
   source varchar,
   target varchar,
   options varchar,
   n_train bigint,
   cv_rmse double,
   created_at timestamp(6),
   outcome varchar,
   reason varchar,
   notes varchar,
   definition varchar
)
WITH (
   format = 'PARQUET',
   format_version = 2
);
-- next
INSERT INTO regsql.version_rows SELECT CAST(c0 AS varchar), CAST(c1 AS integer), CAST(c2 AS bigint), CAST(c3 AS varchar), CAST(c4 AS varchar), CAST(c5 AS varchar), CAST(c6 AS varchar), CAST(c7 AS varchar), CAST(c8 AS bigint), CAST(c9 AS double), CAST(c10 AS timestamp(6)), CAST(c11 AS varchar), CAST(c12 AS varchar), CAST(c13 AS varchar), CAST(c14 AS varchar) FROM (VALUES
('robust', 1, 1799094184872026, 'huber', 'epsilon=1.35', 'sales', 'y', '{"table":"sales","key":["id"],"time":"none","segment":null,"where":null,"target":"y","features":["flag","x","z","r"],"exclude":[],"algorithm":"huber","degree":null,"no_intercept":false,"param":{},"sorted":["x","z"],"categorical":[],"derive":{"r":"x / (1 + z)"},"log":[],"missing":"impute","outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"all","level":0.95,"seed":0}', 49, 2.3633853257381645e0, TIMESTAMP '2027-01-04 20:23:05.436269', 'fitted', NULL, NULL, '{"options":{"table":"sales","key":["id"],"time":"none","segment":null,"where":null,"target":"y","features":["flag","x","z","r"],"exclude":[],"algorithm":"huber","degree":null,"no_intercept":false,"param":{},"sorted":["x","z"],"categorical":[],"derive":{"r":"x / (1 + z)"},"log":[],"missing":"impute","outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"all","level":0.95,"seed":0},"table":{"schema":"released","name":"sales","catalog":null},"columns":[{"name":"id","type":"bigint","kind":"integer"},{"name":"code","type":"varchar","kind":"text"},{"name":"day","type":"date","kind":"date"},{"name":"x","type":"double","kind":"number"},{"name":"z","type":"double","kind":"number"},{"name":"team","type":"varchar","kind":"text"},{"name":"flag","type":"boolean","kind":"boolean"},{"name":"price","type":"varchar","kind":"text"},{"name":"w","type":"bigint","kind":"integer"},{"name":"y","type":"double","kind":"number"},{"name":"r","type":"double","kind":"number"}],"choice":{"algorithm":"huber","settings":{"epsilon":1.35},"variant":{"logged":false,"clipped":false}},"split":{"hashed":["id"],"seed":0,"fraction":0.2,"test_where":null,"time":null,"test_after":null,"fold_ends":[],"for_null_key":[],"last_id":60,"last_time":null},"model":{"inputs":{"flag":{"use":"number","typical":0.30612244897959184,"span":[0.0,1.0]},"x":{"use":"number","typical":5.136304347826088,"span":[1.13,8.98]},"z":{"use":"number","typical":2.8093877551020405,"span":[0.07,4.98]},"r":{"use":"number","typical":1.6586764698999448,"span":[0.220103986135182,5.542483660130719]}},"preparation":{"numbers":[{"name":"sorted_1","input":null,"fill":5.342018633540372,"centre":5.5,"scale":0.5,"log_floor":null,"clip":null,"is_time":false,"rank":0,"category":null,"encoding":[]},{"name":"sorted_2","input":null,"fill":2.603673469387755,"centre":2.5,"scale":0.5,"log_floor":null,"clip":null,"is_time":false,"rank":1,"category":null,"encoding":[]},{"name":"flag","input":"flag","fill":0.30612244897959184,"centre":0.25,"scale":2.0,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[]},{"name":"r","input":"r","fill":1.6586764698999445,"centre":1.75,"scale":1.0,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[]}],"levels":[],"sorted_fills":{"x":5.136304347826088,"z":2.8093877551020405}},"form":{"degree":1,"weights":[-0.03657557323645444,0.6889568275751076,0.00477605057686992,0.12017136635153358,0.481994695427666],"form":"terms"},"target":{"centre":29.0,"scale":0.25,"log":false,"smearing":1.0,"limits":null},"bounds":{"below":4.577591143919033,"above":4.577591143919033,"spread":1.0,"knots":[21.952967498089503,21.952967498089503,21.952967498089503,21.952967498089503,21.952967498089503],"slopes":[0.0,0.0,0.0,0.0,0.0],"lowest":0.0},"training_mean":28.539591836734694,"grouped":false},"load_id":null}'),
('gated', 2, 1799094217035749, 'linear', 'degree=1', 'numbered', 'y', '{"table":"numbered","key":["n"],"time":"none","segment":null,"where":null,"target":"y","features":["x","z"],"exclude":[],"algorithm":"linear","degree":null,"no_intercept":false,"param":{},"sorted":[],"categorical":[],"derive":{},"log":[],"missing":"impute","outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":"n % 4 = 0","store":"all","level":0.95,"seed":0}', 42, 133.90783587896019e0, TIMESTAMP '2027-01-04 20:23:39.039648', 'rejected', 'RMSE 86.73 against version 1''s 1.828, on 14 rows that neither has trained on.', NULL, '{"options":{"table":"numbered","key":["n"],"time":"none","segment":null,"where":null,"target":"y","features":["x","z"],"exclude":[],"algorithm":"linear","degree":null,"no_intercept":false,"param":{},"sorted":[],"categorical":[],"derive":{},"log":[],"missing":"impute","outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":"n % 4 = 0","store":"all","level":0.95,"seed":0},"table":{"schema":"released","name":"numbered","catalog":null},"columns":[{"name":"n","type":"bigint","kind":"integer"},{"name":"x","type":"double","kind":"number"},{"name":"z","type":"double","kind":"number"},{"name":"y","type":"double","kind":"number"}],"choice":{"algorithm":"linear","settings":{"degree":1},"variant":{"logged":false,"clipped":false}},"split":{"hashed":["n"],"seed":0,"fraction":0,"test_where":"n % 4 = 0","time":null,"test_after":null,"fold_ends":[],"for_null_key":[],"last_id":56,"last_time":null},"model":{"inputs":{"x":{"use":"number","typical":5.164871794871794,"span":[1.31,8.39]},"z":{"use":"number","typical":2.138809523809524,"span":[0.03,4.91]}},"preparation":{"numbers":[{"name":"x","input":"x","fill":5.164871794871795,"centre":5.0,"scale":0.5,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[]},{"name":"z","input":"z","fill":2.138809523809524,"centre":2.0,"scale":0.5,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[]}],"levels":[],"sorted_fills":{}},"form":{"degree":1,"weights":[-0.09308652588080951,0.011431283538725034,-0.0656702946604042],"form":"terms"},"target":{"centre":128.0,"scale":0.0078125,"log":false,"smearing":1.0,"limits":null},"bounds":{"below":251.41023109033767,"above":251.41023109033767,"spread":1.0,"knots":[88.07090866515259,88.07090866515259,88.07090866515259,88.07090866515259,88.07090866515259],"slopes":[0.0,0.0,0.0,0.0,0.0],"lowest":0.0},"training_mean":115.62214285714286,"grouped":false},"load_id":"3bd6f5afa4034786803812b76a2c85c6"}'),
('keyless', 2, 1799094203088205, 'lasso', 'degree=1, alpha=0.1', 'keyless', 'y', '{"table":"keyless","key":[],"time":"none","segment":null,"where":null,"target":"y","features":["x","z"],"exclude":[],"algorithm":"lasso","degree":1,"no_intercept":false,"param":{"alpha":0.1},"sorted":[],"categorical":[],"derive":{},"log":[],"missing":"impute","outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"all","level":0.95,"seed":0}', 44, 2.289611069299675e0, TIMESTAMP '2027-01-04 20:23:24.482422', 'accepted', 'RMSE 2.062 against version 1''s 2.062, on 12 rows that neither has trained on.', NULL, '{"options":{"table":"keyless","key":[],"time":"none","segment":null,"where":null,"target":"y","features":["x","z"],"exclude":[],"algorithm":"lasso","degree":1,"no_intercept":false,"param":{"alpha":0.1},"sorted":[],"categorical":[],"derive":{},"log":[],"missing":"impute","outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"all","level":0.95,"seed":0},"table":{"schema":"released","name":"keyless","catalog":null},"columns":[{"name":"x","type":"double","kind":"number"},{"name":"z","type":"double","kind":"number"},{"name":"y","type":"double","kind":"number"}],"choice":{"algorithm":"lasso","settings":{"degree":1,"alpha":0.1},"variant":{"logged":false,"clipped":false}},"split":{"hashed":["x","z","y"],"seed":0,"fraction":0.2,"test_where":null,"time":null,"test_after":null,"fold_ends":[],"for_null_key":[],"last_id":null,"last_time":null},"model":{"inputs":{"x":{"use":"number","typical":4.88,"span":[1.31,8.39]},"z":{"use":"number","typical":2.1475000000000004,"span":[0.05,4.91]}},"preparation":{"numbers":[{"name":"x","input":"x","fill":4.88,"centre":5.0,"scale":0.5,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[]},{"name":"z","input":"z","fill":2.1475000000000004,"centre":2.0,"scale":0.5,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[]}],"levels":[],"sorted_fills":{}},"form":{"degree":1,"weights":[0.12996171292755265,1.0329675393086624,-0.4718893883012171],"form":"terms"},"target":{"centre":29.0,"scale":0.25,"log":false,"smearing":1.0,"limits":null},"bounds":{"below":5.496664837781758,"above":5.496664837781758,"spread":1.0,"knots":[19.198480910661143,19.198480910661143,19.198480910661143,19.198480910661143,19.198480910661143],"slopes":[0.0,0.0,0.0,0.0,0.0],"lowest":0.0},"training_mean":29.132727272727266,"grouped":false},"load_id":null}'),
('logged', 1, 1799094151276562, 'linear', 'degree=1', 'sales', 'y', '{"table":"sales","key":["code"],"time":"none","segment":"team","where":null,"target":"y","features":["x","z","team"],"exclude":[],"algorithm":"linear","degree":null,"no_intercept":false,"param":{},"sorted":[],"categorical":["team"],"derive":{},"log":["y","x"],"missing":"impute","outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"all","level":0.95,"seed":0}', 45, 1.9669333013725852e0, TIMESTAMP '2027-01-04 20:22:33.214260', 'fitted', NULL, NULL, '{"options":{"table":"sales","key":["code"],"time":"none","segment":"team","where":null,"target":"y","features":["x","z","team"],"exclude":[],"algorithm":"linear","degree":null,"no_intercept":false,"param":{},"sorted":[],"categorical":["team"],"derive":{},"log":["y","x"],"missing":"impute","outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"all","level":0.95,"seed":0},"table":{"schema":"released","name":"sales","catalog":null},"columns":[{"name":"id","type":"bigint","kind":"integer"},{"name":"code","type":"varchar","kind":"text"},{"name":"day","type":"date","kind":"date"},{"name":"x","type":"double","kind":"number"},{"name":"z","type":"double","kind":"number"},{"name":"team","type":"varchar","kind":"text"},{"name":"flag","type":"boolean","kind":"boolean"},{"name":"price","type":"varchar","kind":"text"},{"name":"w","type":"bigint","kind":"integer"},{"name":"y","type":"double","kind":"number"}],"choice":{"algorithm":"linear","settings":{"degree":1},"variant":{"logged":false,"clipped":false}},"split":{"hashed":["code"],"seed":0,"fraction":0.2,"test_where":null,"time":null,"test_after":null,"fold_ends":[],"for_null_key":[],"last_id":null,"last_time":null},"model":{"inputs":{"x":{"use":"number","typical":5.046046511627907,"span":[1.02,8.98]},"z":{"use":"number","typical":3.0451111111111104,"span":[0.08,4.98]},"team":{"use":"text","typical":null,"span":null}},"preparation":{"numbers":[{"name":"x","input":"x","fill":1.4437610377039551,"centre":1.5,"scale":2.0,"log_floor":0.01980262729617973,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[]},{"name":"z","input":"z","fill":3.0451111111111104,"centre":3.0,"scale":0.5,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[]}],"levels":[{"category":{"name":"team","input":"team","levels":["O''Neil","api","web"],"part":null},"labels":["O''Neil","api","web"],"shares":[0.37777777777777777,0.3333333333333333,0.28888888888888886]}],"sorted_fills":{}},"form":{"degree":1,"weights":[-0.10434564187051773,0.5745692170174467,-0.3003715074947391,0.0,0.10847553340037845,0.4706575237331002],"form":"terms"},"target":{"centre":3.3125,"scale":4.0,"log":true,"smearing":1.0020759391676464,"limits":null},"bounds":{"below":0.1562010672451337,"above":0.1562010672451337,"spread":17.14819267223571,"knots":[17.14819267223571,17.14819267223571,17.14819267223571,17.14819267223571,17.14819267223571],"slopes":[0.0,0.0,0.0,0.0,1.0],"lowest":0.0},"training_mean":27.990888888888897,"grouped":false},"load_id":null}'),
('gated', 1, 1799094213001206, 'linear', 'degree=1', 'numbered', 'y', '{"table":"numbered","key":["n"],"time":"none","segment":null,"where":null,"target":"y","features":["x","z"],"exclude":[],"algorithm":"linear","degree":null,"no_intercept":false,"param":{},"sorted":[],"categorical":[],"derive":{},"log":[],"missing":"impute","outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":"n % 4 = 0","store":"all","level":0.95,"seed":0}', 42, 2.2400232761494703e0, TIMESTAMP '2027-01-04 20:23:33.543661', 'fitted', NULL, NULL, '{"options":{"table":"numbered","key":["n"],"time":"none","segment":null,"where":null,"target":"y","features":["x","z"],"exclude":[],"algorithm":"linear","degree":null,"no_intercept":false,"param":{},"sorted":[],"categorical":[],"derive":{},"log":[],"missing":"impute","outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":"n % 4 = 0","store":"all","level":0.95,"seed":0},"table":{"schema":"released","name":"numbered","catalog":null},"columns":[{"name":"n","type":"bigint","kind":"integer"},{"name":"x","type":"double","kind":"number"},{"name":"z","type":"double","kind":"number"},{"name":"y","type":"double","kind":"number"}],"choice":{"algorithm":"linear","settings":{"degree":1},"variant":{"logged":false,"clipped":false}},"split":{"hashed":["n"],"seed":0,"fraction":0,"test_where":"n % 4 = 0","time":null,"test_after":null,"fold_ends":[],"for_null_key":[],"last_id":56,"last_time":null},"model":{"inputs":{"x":{"use":"number","typical":5.164871794871794,"span":[1.31,8.39]},"z":{"use":"number","typical":2.138809523809524,"span":[0.03,4.91]}},"preparation":{"numbers":[{"name":"x","input":"x","fill":5.164871794871795,"centre":5.0,"scale":0.5,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[]},{"name":"z","input":"z","fill":2.138809523809524,"centre":2.0,"scale":0.5,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[]}],"levels":[],"sorted_fills":{}},"form":{"degree":1,"weights":[0.05000295288120856,1.0673265604481776,-0.4701670605333786],"form":"terms"},"target":{"centre":29.0,"scale":0.25,"log":false,"smearing":1.0,"limits":null},"bounds":{"below":5.1899992990597426,"above":5.1899992990597426,"spread":1.0,"knots":[18.531885479026805,18.531885479026805,18.531885479026805,18.531885479026805,18.531885479026805],"slopes":[0.0,0.0,0.0,0.0,0.0],"lowest":0.0},"training_mean":29.421428571428578,"grouped":false},"load_id":"3bd6f5afa4034786803812b76a2c85c6"}'),
('keyless', 1, 1799094199009188, 'lasso', 'degree=1, alpha=0.1', 'keyless', 'y', '{"table":"keyless","key":[],"time":"none","segment":null,"where":null,"target":"y","features":["x","z"],"exclude":[],"algorithm":"lasso","degree":1,"no_intercept":false,"param":{"alpha":0.1},"sorted":[],"categorical":[],"derive":{},"log":[],"missing":"impute","outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"all","level":0.95,"seed":0}', 44, 2.289611069299675e0, TIMESTAMP '2027-01-04 20:23:19.598574', 'fitted', NULL, NULL, '{"options":{"table":"keyless","key":[],"time":"none","segment":null,"where":null,"target":"y","features":["x","z"],"exclude":[],"algorithm":"lasso","degree":1,"no_intercept":false,"param":{"alpha":0.1},"sorted":[],"categorical":[],"derive":{},"log":[],"missing":"impute","outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"all","level":0.95,"seed":0},"table":{"schema":"released","name":"keyless","catalog":null},"columns":[{"name":"x","type":"double","kind":"number"},{"name":"z","type":"double","kind":"number"},{"name":"y","type":"double","kind":"number"}],"choice":{"algorithm":"lasso","settings":{"degree":1,"alpha":0.1},"variant":{"logged":false,"clipped":false}},"split":{"hashed":["x","z","y"],"seed":0,"fraction":0.2,"test_where":null,"time":null,"test_after":null,"fold_ends":[],"for_null_key":[],"last_id":null,"last_time":null},"model":{"inputs":{"x":{"use":"number","typical":4.88,"span":[1.31,8.39]},"z":{"use":"number","typical":2.1475000000000004,"span":[0.05,4.91]}},"preparation":{"numbers":[{"name":"x","input":"x","fill":4.88,"centre":5.0,"scale":0.5,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[]},{"name":"z","input":"z","fill":2.1475000000000004,"centre":2.0,"scale":0.5,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[]}],"levels":[],"sorted_fills":{}},"form":{"degree":1,"weights":[0.12996171292755265,1.0329675393086624,-0.4718893883012171],"form":"terms"},"target":{"centre":29.0,"scale":0.25,"log":false,"smearing":1.0,"limits":null},"bounds":{"below":5.496664837781758,"above":5.496664837781758,"spread":1.0,"knots":[19.198480910661143,19.198480910661143,19.198480910661143,19.198480910661143,19.198480910661143],"slopes":[0.0,0.0,0.0,0.0,0.0],"lowest":0.0},"training_mean":29.132727272727266,"grouped":false},"load_id":null}'),
('tree', 1, 1799094170316239, 'tree', 'max_leaf_nodes=6, max_depth=20', 'sales', 'y', '{"table":"sales","key":["id"],"time":"none","segment":null,"where":null,"target":"y","features":["x","z","team"],"exclude":[],"algorithm":"tree","degree":null,"no_intercept":false,"param":{"max_leaf_nodes":6},"sorted":[],"categorical":["team"],"derive":{},"log":[],"missing":"impute","outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"holdout","level":0.95,"seed":0}', 49, 3.4377861811751846e0, TIMESTAMP '2027-01-04 20:22:52.114807', 'fitted', NULL, NULL, '{"options":{"table":"sales","key":["id"],"time":"none","segment":null,"where":null,"target":"y","features":["x","z","team"],"exclude":[],"algorithm":"tree","degree":null,"no_intercept":false,"param":{"max_leaf_nodes":6},"sorted":[],"categorical":["team"],"derive":{},"log":[],"missing":"impute","outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"holdout","level":0.95,"seed":0},"table":{"schema":"released","name":"sales","catalog":null},"columns":[{"name":"id","type":"bigint","kind":"integer"},{"name":"code","type":"varchar","kind":"text"},{"name":"day","type":"date","kind":"date"},{"name":"x","type":"double","kind":"number"},{"name":"z","type":"double","kind":"number"},{"name":"team","type":"varchar","kind":"text"},{"name":"flag","type":"boolean","kind":"boolean"},{"name":"price","type":"varchar","kind":"text"},{"name":"w","type":"bigint","kind":"integer"},{"name":"y","type":"double","kind":"number"}],"choice":{"algorithm":"tree","settings":{"max_leaf_nodes":6,"max_depth":20},"variant":{"logged":false,"clipped":false}},"split":{"hashed":["id"],"seed":0,"fraction":0.2,"test_where":null,"time":null,"test_after":null,"fold_ends":[],"for_null_key":[],"last_id":60,"last_time":null},"model":{"inputs":{"x":{"use":"number","typical":5.136304347826088,"span":[1.13,8.98]},"z":{"use":"number","typical":2.8093877551020405,"span":[0.07,4.98]},"team":{"use":"text","typical":null,"span":null}},"preparation":{"numbers":[{"name":"x","input":"x","fill":5.136304347826086,"centre":0.0,"scale":0.5,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[]},{"name":"z","input":"z","fill":2.8093877551020405,"centre":0.0,"scale":0.5,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[]},{"name":"team","input":"team","fill":0.0,"centre":0.0,"scale":1.0,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":{"name":"team","input":"team","levels":["O''Neil","api","web"],"part":null},"encoding":[0.0,-1.131,0.0033,1.316]}],"levels":[],"sorted_fills":{}},"form":{"base":0.0,"trees":[{"number":[0,0,1,0,-1,-1,-1,-1,0,-1,-1],"value":[3.0224999189376827,2.3725000619888306,0.5150000154972076,1.4325000643730161,-0.06750000000000007,-1.6044444444444446,-0.8547916666666665,1.9324999999999999,4.192500352859497,0.7356250000000001,1.7025],"left":[1,3,7,5,-1,-1,-1,-1,9,-1,-1],"right":[2,4,8,6,-1,-1,-1,-1,10,-1,-1]}],"form":"trees"},"target":{"centre":29.0,"scale":0.25,"log":false,"smearing":1.0,"limits":null},"bounds":{"below":6.103571428571428,"above":6.103571428571428,"spread":1.0,"knots":[22.13,22.13,22.13,22.13,22.13],"slopes":[0.0,0.0,0.0,0.0,0.0],"lowest":0.0},"training_mean":28.539591836734694,"grouped":false},"load_id":null}'),
('vendor', 1, 1799094195253970, 'external', NULL, 'sales', 'y', NULL, NULL, NULL, TIMESTAMP '2027-01-04 20:23:15.488902', 'fitted', NULL, NULL, NULL),
('automatic', 1, 1799094189738615, 'lasso', 'degree=1, alpha=0.091', 'sales', 'y', '{"table":"sales","key":["id"],"time":"none","segment":null,"where":"id > 2","target":"y","features":["x","z","team"],"exclude":[],"algorithm":"auto","degree":1,"no_intercept":false,"param":{},"sorted":[],"categorical":["team"],"derive":{},"log":[],"missing":"impute","outliers":"clip","weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"all","level":0.95,"seed":0}', 47, 1.4641556868971377e0, TIMESTAMP '2027-01-04 20:23:10.572598', 'fitted', NULL, NULL, '{"options":{"table":"sales","key":["id"],"time":"none","segment":null,"where":"id > 2","target":"y","features":["x","z","team"],"exclude":[],"algorithm":"auto","degree":1,"no_intercept":false,"param":{},"sorted":[],"categorical":["team"],"derive":{},"log":[],"missing":"impute","outliers":"clip","weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"all","level":0.95,"seed":0},"table":{"schema":"released","name":"sales","catalog":null},"columns":[{"name":"id","type":"bigint","kind":"integer"},{"name":"code","type":"varchar","kind":"text"},{"name":"day","type":"date","kind":"date"},{"name":"x","type":"double","kind":"number"},{"name":"z","type":"double","kind":"number"},{"name":"team","type":"varchar","kind":"text"},{"name":"flag","type":"boolean","kind":"boolean"},{"name":"price","type":"varchar","kind":"text"},{"name":"w","type":"bigint","kind":"integer"},{"name":"y","type":"double","kind":"number"}],"choice":{"algorithm":"lasso","settings":{"degree":1,"alpha":0.091},"variant":{"logged":false,"clipped":false}},"split":{"hashed":["id"],"seed":0,"fraction":0.2,"test_where":null,"time":null,"test_after":null,"fold_ends":[],"for_null_key":[],"last_id":60,"last_time":null},"model":{"inputs":{"x":{"use":"number","typical":5.159318181818182,"span":[1.13,8.98]},"z":{"use":"number","typical":2.8648936170212775,"span":[0.07,4.98]},"team":{"use":"text","typical":null,"span":null}},"preparation":{"numbers":[{"name":"x","input":"x","fill":5.159318181818182,"centre":5.0,"scale":0.5,"log_floor":null,"clip":[-8.375,19.240000000000002],"is_time":false,"rank":null,"category":null,"encoding":[]},{"name":"z","input":"z","fill":2.8648936170212775,"centre":3.0,"scale":0.5,"log_floor":null,"clip":[-7.965,13.91],"is_time":false,"rank":null,"category":null,"encoding":[]}],"levels":[{"category":{"name":"team","input":"team","levels":["O''Neil","api","web"],"part":null},"labels":["O''Neil","api","web"],"shares":[0.3829787234042553,0.3404255319148936,0.2765957446808511]}],"sorted_fills":{}},"form":{"degree":1,"weights":[-0.15594354102626687,0.9826556303845961,-0.4426175843807561,-0.0,-0.0,0.5926919423652481],"form":"terms"},"target":{"centre":28.0,"scale":0.25,"log":false,"smearing":1.0,"limits":[-61.47999999999999,117.97999999999999]},"bounds":{"below":3.4171931575515337,"above":3.4171931575515337,"spread":1.0,"knots":[18.498765788551964,18.498765788551964,18.498765788551964,18.498765788551964,18.498765788551964],"slopes":[0.0,0.0,0.0,0.0,0.0],"lowest":0.0},"training_mean":28.46468085106382,"grouped":false},"load_id":null}'),
('grouped', 1, 1799094159296367, 'linear', 'degree=1', 'sales', 'y', '{"table":"sales","key":["id"],"time":"none","segment":"team","where":null,"target":"y","features":["x","z","flag"],"exclude":[],"algorithm":"linear","degree":null,"no_intercept":false,"param":{},"sorted":[],"categorical":[],"derive":{},"log":[],"missing":"impute","outliers":null,"weight":"w","by":"team","test_fraction":null,"test_where":null,"store":"all","level":0.95,"seed":0}', 49, 1.9892298330085048e0, TIMESTAMP '2027-01-04 20:22:40.078202', 'fitted', NULL, NULL, '{"options":{"table":"sales","key":["id"],"time":"none","segment":"team","where":null,"target":"y","features":["x","z","flag"],"exclude":[],"algorithm":"linear","degree":null,"no_intercept":false,"param":{},"sorted":[],"categorical":[],"derive":{},"log":[],"missing":"impute","outliers":null,"weight":"w","by":"team","test_fraction":null,"test_where":null,"store":"all","level":0.95,"seed":0},"table":{"schema":"released","name":"sales","catalog":null},"columns":[{"name":"id","type":"bigint","kind":"integer"},{"name":"code","type":"varchar","kind":"text"},{"name":"day","type":"date","kind":"date"},{"name":"x","type":"double","kind":"number"},{"name":"z","type":"double","kind":"number"},{"name":"team","type":"varchar","kind":"text"},{"name":"flag","type":"boolean","kind":"boolean"},{"name":"price","type":"varchar","kind":"text"},{"name":"w","type":"bigint","kind":"integer"},{"name":"y","type":"double","kind":"number"}],"choice":{"algorithm":"linear","settings":{"degree":1},"variant":{"logged":false,"clipped":false}},"split":{"hashed":["id"],"seed":0,"fraction":0.2,"test_where":null,"time":null,"test_after":null,"fold_ends":[],"for_null_key":[],"last_id":60,"last_time":null},"model":{"inputs":{"x":{"use":"number","typical":5.136304347826088,"span":[1.13,8.98]},"z":{"use":"number","typical":2.8093877551020405,"span":[0.07,4.98]},"flag":{"use":"number","typical":0.30612244897959184,"span":[0.0,1.0]}},"preparation":{"numbers":[{"name":"x","input":"x","fill":5.136304347826086,"centre":5.0,"scale":0.5,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[]},{"name":"z","input":"z","fill":2.8093877551020405,"centre":3.0,"scale":0.5,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[]},{"name":"flag","input":"flag","fill":0.30612244897959184,"centre":0.25,"scale":2.0,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[]}],"levels":[],"sorted_fills":{}},"form":{"degree":1,"weights":[-0.24267699524667402,0.985950133879122,-0.4713678863736913,0.06789254684366379],"form":"terms"},"target":{"centre":29.0,"scale":0.25,"log":false,"smearing":1.0,"limits":null},"bounds":{"below":4.198657198047847,"above":4.198657198047847,"spread":1.0,"knots":[17.994113033168063,17.994113033168063,17.994113033168063,17.994113033168063,17.994113033168063],"slopes":[0.0,0.0,0.0,0.0,0.0],"lowest":0.0},"training_mean":28.539591836734694,"grouped":true},"load_id":null}'),
('kernel', 1, 1799094180550053, 'svm', 'kernel=rbf, C=1, gamma=0.5, epsilon=0.6', 'sales', 'y', '{"table":"sales","key":["id"],"time":"none","segment":null,"where":null,"target":"y","features":["x","price"],"exclude":[],"algorithm":"svm","degree":null,"no_intercept":false,"param":{"gamma":0.5,"C":1,"epsilon":0.6},"sorted":[],"categorical":[],"derive":{},"log":[],"missing":"impute","outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"all","level":0.95,"seed":0}', 49, 2.9866921422454604e0, TIMESTAMP '2027-01-04 20:23:01.444210', 'fitted', NULL, NULL, '{"options":{"table":"sales","key":["id"],"time":"none","segment":null,"where":null,"target":"y","features":["x","price"],"exclude":[],"algorithm":"svm","degree":null,"no_intercept":false,"param":{"gamma":0.5,"C":1,"epsilon":0.6},"sorted":[],"categorical":[],"derive":{},"log":[],"missing":"impute","outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"all","level":0.95,"seed":0},"table":{"schema":"released","name":"sales","catalog":null},"columns":[{"name":"id","type":"bigint","kind":"integer"},{"name":"code","type":"varchar","kind":"text"},{"name":"day","type":"date","kind":"date"},{"name":"x","type":"double","kind":"number"},{"name":"z","type":"double","kind":"number"},{"name":"team","type":"varchar","kind":"text"},{"name":"flag","type":"boolean","kind":"boolean"},{"name":"price","type":"varchar","kind":"text"},{"name":"w","type":"bigint","kind":"integer"},{"name":"y","type":"double","kind":"number"}],"choice":{"algorithm":"svm","settings":{"kernel":"rbf","C":1.0,"gamma":0.5,"epsilon":0.6},"variant":{"logged":false,"clipped":false}},"split":{"hashed":["id"],"seed":0,"fraction":0.2,"test_where":null,"time":null,"test_after":null,"fold_ends":[],"for_null_key":[],"last_id":60,"last_time":null},"model":{"inputs":{"x":{"use":"number","typical":5.136304347826088,"span":[1.13,8.98]},"price":{"use":"number","typical":1310.5,"span":[1107.5,1506.5]}},"preparation":{"numbers":[{"name":"x","input":"x","fill":5.136304347826086,"centre":5.136304347826086,"scale":0.42948056446471167,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[]},{"name":"price","input":"price","fill":1310.5,"centre":1310.5,"scale":0.008301113752136493,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[]}],"levels":[],"sorted_fills":{}},"form":{"base":-0.08435803975764639,"gamma":0.5,"centres":[[1.4360522960938549,-1.162155925299109],[-1.6605025736967163,-0.9297247402392872],[1.594960104945798,-0.1162155925299109],[0.36664569057672275,1.045940332769198],[0.5770911671644315,-0.05810779626495545],[-1.3126233164802998,0.17432338879486634],[0.4138885526678408,-1.685126091683708],[-1.2610856487445345,1.5108027028888416],[0.9593288695380249,1.6270182954187526],[-0.6726972754278796,0.6972935551794653],[1.4317574904492079,0.522970166384599],[-1.5746064608037742,1.3945871103589307],[0.027356044649600543,0.29053898132477723],[-0.7457089713868805,-0.6391857589145099],[-0.2303322940292267,1.568910499153797],[0.0,-0.7554013514444208],[1.2814392928865581,0.4648623701196436],[1.1697743461257337,-0.9878325365042426],[0.0,1.2202637215640644],[0.45683660911431223,0.0]],"weights":[1.0,-1.0,0.6235436140962703,-1.0,1.0,0.06963668505571986,0.030313015248951667,-1.0,1.0,1.0,0.7229223856634361,-0.33959963791568415,-1.0,-1.0,-0.4470189653541457,1.0,-0.16913038964808327,-0.49066670714646493,1.0,-1.0],"form":"kernels"},"target":{"centre":29.0,"scale":0.25,"log":false,"smearing":1.0,"limits":null},"bounds":{"below":6.64243008533272,"above":6.64243008533272,"spread":1.0,"knots":[23.64754802607512,23.64754802607512,23.64754802607512,23.64754802607512,23.64754802607512],"slopes":[0.0,0.0,0.0,0.0,0.0],"lowest":0.0},"training_mean":28.539591836734694,"grouped":false},"load_id":null}'),
('leaky', 1, 1799094224291114, 'linear', 'degree=1', 'leaky', 'y', '{"table":"leaky","key":["id"],"time":"none","segment":null,"where":null,"target":"y","features":["z","bill"],"exclude":[],"algorithm":"linear","degree":null,"no_intercept":false,"param":{},"sorted":[],"categorical":[],"derive":{"bill":"2 * y + z / 100"},"log":[],"missing":"impute","outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"all","level":0.95,"seed":0}', 40, 1.3759600911837627e-15, TIMESTAMP '2027-01-04 20:23:44.855224', 'fitted', NULL, '"bill" all but gives away the target. If it is not known when a prediction is needed, --exclude it.', '{"options":{"table":"leaky","key":["id"],"time":"none","segment":null,"where":null,"target":"y","features":["z","bill"],"exclude":[],"algorithm":"linear","degree":null,"no_intercept":false,"param":{},"sorted":[],"categorical":[],"derive":{"bill":"2 * y + z / 100"},"log":[],"missing":"impute","outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"all","level":0.95,"seed":0},"table":{"schema":"released","name":"leaky","catalog":null},"columns":[{"name":"id","type":"bigint","kind":"integer"},{"name":"code","type":"varchar","kind":"text"},{"name":"day","type":"date","kind":"date"},{"name":"x","type":"double","kind":"number"},{"name":"z","type":"double","kind":"number"},{"name":"team","type":"varchar","kind":"text"},{"name":"flag","type":"boolean","kind":"boolean"},{"name":"price","type":"varchar","kind":"text"},{"name":"w","type":"bigint","kind":"integer"},{"name":"y","type":"double","kind":"number"},{"name":"bill","type":"double","kind":"number"}],"choice":{"algorithm":"linear","settings":{"degree":1},"variant":{"logged":false,"clipped":false}},"split":{"hashed":["id"],"seed":0,"fraction":0,"test_where":null,"time":null,"test_after":null,"fold_ends":[],"for_null_key":[],"last_id":40,"last_time":null},"model":{"inputs":{"z":{"use":"number","typical":2.7299999999999995,"span":[0.27,4.85]},"bill":{"use":"number","typical":56.2033,"span":[34.9682,74.7897]}},"preparation":{"numbers":[{"name":"z","input":"z","fill":2.7299999999999995,"centre":2.5,"scale":0.5,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[]},{"name":"bill","input":"bill","fill":56.2033,"centre":56.0,"scale":0.125,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[]}],"levels":[],"sorted_fills":{}},"form":{"degree":1,"weights":[-0.003124999999999984,-0.0025000000000000937,1.0],"form":"terms"},"target":{"centre":28.0,"scale":0.25,"log":false,"smearing":1.0,"limits":null},"bounds":{"below":3.552713678800501e-15,"above":3.552713678800501e-15,"spread":1.0,"knots":[17.46,17.46,17.46,17.46,17.46],"slopes":[0.0,0.0,0.0,0.0,0.0],"lowest":0.0},"training_mean":28.088,"grouped":false},"load_id":null}'),
('boosted', 1, 1799094176549254, 'boosting', 'max_leaf_nodes=3, max_iter=4, learning_rate=0.1, min_samples_leaf=3, max_features=0.5, max_depth=20', 'sales', 'y', '{"table":"sales","key":["id"],"time":"none","segment":null,"where":null,"target":"y","features":["x","z","team"],"exclude":[],"algorithm":"boosting","degree":null,"no_intercept":false,"param":{"max_iter":4,"max_leaf_nodes":3},"sorted":[],"categorical":["team"],"derive":{},"log":[],"missing":"impute","outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"all","level":0.95,"seed":0}', 49, 4.03858629366365e0, TIMESTAMP '2027-01-04 20:22:57.103828', 'fitted', NULL, NULL, '{"options":{"table":"sales","key":["id"],"time":"none","segment":null,"where":null,"target":"y","features":["x","z","team"],"exclude":[],"algorithm":"boosting","degree":null,"no_intercept":false,"param":{"max_iter":4,"max_leaf_nodes":3},"sorted":[],"categorical":["team"],"derive":{},"log":[],"missing":"impute","outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"all","level":0.95,"seed":0},"table":{"schema":"released","name":"sales","catalog":null},"columns":[{"name":"id","type":"bigint","kind":"integer"},{"name":"code","type":"varchar","kind":"text"},{"name":"day","type":"date","kind":"date"},{"name":"x","type":"double","kind":"number"},{"name":"z","type":"double","kind":"number"},{"name":"team","type":"varchar","kind":"text"},{"name":"flag","type":"boolean","kind":"boolean"},{"name":"price","type":"varchar","kind":"text"},{"name":"w","type":"bigint","kind":"integer"},{"name":"y","type":"double","kind":"number"}],"choice":{"algorithm":"boosting","settings":{"max_leaf_nodes":3,"max_iter":4,"learning_rate":0.1,"min_samples_leaf":3,"max_features":0.5,"max_depth":20},"variant":{"logged":false,"clipped":false}},"split":{"hashed":["id"],"seed":0,"fraction":0.2,"test_where":null,"time":null,"test_after":null,"fold_ends":[],"for_null_key":[],"last_id":60,"last_time":null},"model":{"inputs":{"x":{"use":"number","typical":5.136304347826088,"span":[1.13,8.98]},"z":{"use":"number","typical":2.8093877551020405,"span":[0.07,4.98]},"team":{"use":"text","typical":null,"span":null}},"preparation":{"numbers":[{"name":"x","input":"x","fill":5.136304347826086,"centre":0.0,"scale":0.5,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[]},{"name":"z","input":"z","fill":2.8093877551020405,"centre":0.0,"scale":0.5,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[]},{"name":"team","input":"team","fill":0.0,"centre":0.0,"scale":1.0,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":{"name":"team","input":"team","levels":["O''Neil","api","web"],"part":null},"encoding":[0.0,-1.131,0.0033,1.316]}],"levels":[],"sorted_fills":{}},"form":{"base":-0.11510204081632651,"trees":[{"number":[0,0,-1,-1,-1],"value":[3.0225,2.3724999999999996,-0.10609693952969142,0.004760204255580902,0.12113520337475672],"left":[1,2,0,0,0],"right":[4,3,0,0,0]},{"number":[0,0,-1,-1,-1],"value":[3.0225,1.72,-0.12373426916698614,-0.025135740637779236,0.10902168419626024],"left":[1,2,0,0,0],"right":[4,3,0,0,0]},{"number":[1,0,-1,-1,-1],"value":[2.3625,2.3724999999999996,-0.0773754383711254,0.07685155311226845,-0.0865580541746957],"left":[1,2,0,0,0],"right":[4,3,0,0,0]},{"number":[0,0,-1,-1,-1],"value":[3.0225,1.4325,-0.11811154716544679,-0.026416160090064464,0.09134219073586994],"left":[1,2,0,0,0],"right":[4,3,0,0,0]}],"form":"trees"},"target":{"centre":29.0,"scale":0.25,"log":false,"smearing":1.0,"limits":null},"bounds":{"below":8.90439081059968,"above":8.90439081059968,"spread":1.0,"knots":[26.402448186708185,26.402448186708185,26.402448186708185,26.402448186708185,26.402448186708185],"slopes":[0.0,0.0,0.0,0.0,0.0],"lowest":0.0},"training_mean":28.539591836734694,"grouped":false},"load_id":null}'),
('history', 1, 1799094165267398, 'ridge', 'degree=2, alpha=1', 'sales', 'y', '{"table":"sales","key":["id"],"time":"day","segment":null,"where":null,"target":"y","features":["x","day","team"],"exclude":[],"algorithm":"ridge","degree":2,"no_intercept":false,"param":{"alpha":1},"sorted":[],"categorical":["team"],"derive":{},"log":[],"missing":"impute","outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"all","level":0.95,"seed":0}', 48, 3.9405691930885114e0, TIMESTAMP '2027-01-04 20:22:46.098636', 'fitted', NULL, NULL, '{"options":{"table":"sales","key":["id"],"time":"day","segment":null,"where":null,"target":"y","features":["x","day","team"],"exclude":[],"algorithm":"ridge","degree":2,"no_intercept":false,"param":{"alpha":1},"sorted":[],"categorical":["team"],"derive":{},"log":[],"missing":"impute","outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"all","level":0.95,"seed":0},"table":{"schema":"released","name":"sales","catalog":null},"columns":[{"name":"id","type":"bigint","kind":"integer"},{"name":"code","type":"varchar","kind":"text"},{"name":"day","type":"date","kind":"date"},{"name":"x","type":"double","kind":"number"},{"name":"z","type":"double","kind":"number"},{"name":"team","type":"varchar","kind":"text"},{"name":"flag","type":"boolean","kind":"boolean"},{"name":"price","type":"varchar","kind":"text"},{"name":"w","type":"bigint","kind":"integer"},{"name":"y","type":"double","kind":"number"}],"choice":{"algorithm":"ridge","settings":{"degree":2,"alpha":1.0},"variant":{"logged":false,"clipped":false}},"split":{"hashed":["id"],"seed":0,"fraction":0.2,"test_where":null,"time":"day","test_after":1712361600.0,"fold_ends":[1705795200.0,1707350400.0,1709078400.0,1710633600.0],"for_null_key":[],"last_id":60,"last_time":1714435200.0},"model":{"inputs":{"x":{"use":"number","typical":5.1460869565217395,"span":[1.02,8.98]},"day":{"use":"time","typical":19772.0,"span":[19725.0,19819.0]},"team":{"use":"text","typical":null,"span":null}},"preparation":{"numbers":[{"name":"x","input":"x","fill":5.1460869565217395,"centre":5.0,"scale":0.5,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[]},{"name":"day","input":"day","fill":19772.0,"centre":19776.0,"scale":0.03125,"log_floor":null,"clip":null,"is_time":true,"rank":null,"category":null,"encoding":[]}],"levels":[{"category":{"name":"weekday(day)","input":"day","levels":["1","2","3","4","5","6","7"],"part":"weekday"},"labels":["1","2","3","4","5","6","7"],"shares":[0.125,0.14583333333333334,0.14583333333333334,0.14583333333333334,0.14583333333333334,0.14583333333333334,0.14583333333333334]},{"category":{"name":"team","input":"team","levels":["O''Neil","api","web"],"part":null},"labels":["O''Neil","api","web"],"shares":[0.3125,0.3541666666666667,0.3333333333333333]}],"sorted_fills":{}},"form":{"degree":2,"weights":[0.027338558079719813,0.937557258790583,-0.09680421227023245,-0.14969021459308735,-0.04867241038816609,0.028544828367543754,-0.08243436576963682,-0.10525117370025877,0.00296313477610527,0.33628529708882987,-0.2204785136852612,-0.21914278257446707,0.43872091931825863,-0.04473094237680328,-0.022525069113215664,0.03696244387336803],"form":"terms"},"target":{"centre":28.0,"scale":0.25,"log":false,"smearing":1.0,"limits":null},"bounds":{"below":8.24405031955288,"above":8.24405031955288,"spread":1.0,"knots":[18.218533145797632,18.218533145797632,18.218533145797632,18.218533145797632,18.218533145797632],"slopes":[0.0,0.0,0.0,0.0,0.0],"lowest":0.0},"training_mean":28.313541666666666,"grouped":false},"load_id":null}'),
('logged', 2, 1799094237462241, 'linear', 'degree=1', 'sales', 'y', '{"table":"sales","key":["code"],"time":"none","segment":"team","where":null,"target":"y","features":["x","z","team"],"exclude":[],"algorithm":"linear","degree":null,"no_intercept":false,"param":{},"sorted":[],"categorical":["team"],"derive":{},"log":["y","x"],"missing":"impute","outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"all","level":0.95,"seed":0}', 45, 1.9669333013725852e0, TIMESTAMP '2027-01-04 20:23:59.296456', 'accepted', 'RMSE 1.745 against version 1''s 1.745, on 15 rows that neither has trained on.', NULL, '{"options":{"table":"sales","key":["code"],"time":"none","segment":"team","where":null,"target":"y","features":["x","z","team"],"exclude":[],"algorithm":"linear","degree":null,"no_intercept":false,"param":{},"sorted":[],"categorical":["team"],"derive":{},"log":["y","x"],"missing":"impute","outliers":null,"weight":null,"by":null,"test_fraction":null,"test_where":null,"store":"all","level":0.95,"seed":0},"table":{"schema":"released","name":"sales","catalog":null},"columns":[{"name":"id","type":"bigint","kind":"integer"},{"name":"code","type":"varchar","kind":"text"},{"name":"day","type":"date","kind":"date"},{"name":"x","type":"double","kind":"number"},{"name":"z","type":"double","kind":"number"},{"name":"team","type":"varchar","kind":"text"},{"name":"flag","type":"boolean","kind":"boolean"},{"name":"price","type":"varchar","kind":"text"},{"name":"w","type":"bigint","kind":"integer"},{"name":"y","type":"double","kind":"number"}],"choice":{"algorithm":"linear","settings":{"degree":1},"variant":{"logged":false,"clipped":false}},"split":{"hashed":["code"],"seed":0,"fraction":0.2,"test_where":null,"time":null,"test_after":null,"fold_ends":[],"for_null_key":[],"last_id":null,"last_time":null},"model":{"inputs":{"x":{"use":"number","typical":5.046046511627907,"span":[1.02,8.98]},"z":{"use":"number","typical":3.0451111111111104,"span":[0.08,4.98]},"team":{"use":"text","typical":null,"span":null}},"preparation":{"numbers":[{"name":"x","input":"x","fill":1.4437610377039551,"centre":1.5,"scale":2.0,"log_floor":0.01980262729617973,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[]},{"name":"z","input":"z","fill":3.0451111111111104,"centre":3.0,"scale":0.5,"log_floor":null,"clip":null,"is_time":false,"rank":null,"category":null,"encoding":[]}],"levels":[{"category":{"name":"team","input":"team","levels":["O''Neil","api","web"],"part":null},"labels":["O''Neil","api","web"],"shares":[0.37777777777777777,0.3333333333333333,0.28888888888888886]}],"sorted_fills":{}},"form":{"degree":1,"weights":[-0.10434564187051773,0.5745692170174467,-0.3003715074947391,0.0,0.10847553340037845,0.4706575237331002],"form":"terms"},"target":{"centre":3.3125,"scale":4.0,"log":true,"smearing":1.0020759391676464,"limits":null},"bounds":{"below":0.1562010672451337,"above":0.1562010672451337,"spread":17.14819267223571,"knots":[17.14819267223571,17.14819267223571,17.14819267223571,17.14819267223571,17.14819267223571],"slopes":[0.0,0.0,0.0,0.0,1.0],"lowest":0.0},"training_mean":27.990888888888897,"grouped":false},"load_id":null}')) AS v (c0, c1, c2, c3, c4, c5, c6, c7, c8, c9, c10, c11, c12, c13, c14);
-- next
CREATE TABLE lake.regsql.candidate_rows (
   model varchar,
   version integer,
   run_id bigint,
   position integer,
   algorithm varchar,
   settings varchar,
   degree integer,
   train_rmse double,
   cv_rmse double,
   chosen boolean,
   reason varchar
)
WITH (
   format = 'PARQUET',
   format_version = 2
);
-- next
INSERT INTO regsql.candidate_rows SELECT CAST(c0 AS varchar), CAST(c1 AS integer), CAST(c2 AS bigint), CAST(c3 AS integer), CAST(c4 AS varchar), CAST(c5 AS varchar), CAST(c6 AS integer), CAST(c7 AS double), CAST(c8 AS double), CAST(c9 AS boolean), CAST(c10 AS varchar) FROM (VALUES
('gated', 1, 1799094213001206, 0, 'linear', 'degree=1', 1, 2.1040024078918402e0, 2.2400232761494703e0, TRUE, NULL),
('logged', 1, 1799094151276562, 0, 'linear', 'degree=1', 1, 1.7796177122739334e0, 1.9669333013725852e0, TRUE, NULL),
('keyless', 1, 1799094199009188, 0, 'lasso', 'degree=1, alpha=0.1', 1, 2.150576634603136e0, 2.289611069299675e0, TRUE, NULL),
('automatic', 1, 1799094189738615, 0, 'linear', 'degree=1', 1, 1.3480918190844229e0, 1.4737552874729658e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 1, 'ridge', 'degree=1, alpha=1000', 1, 4.607595379675466e0, 4.731236723972831e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 2, 'ridge', 'degree=1, alpha=320', 1, 4.272070630584133e0, 4.426051208386702e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 3, 'ridge', 'degree=1, alpha=100', 1, 3.50819601444884e0, 3.7057521123796313e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 4, 'ridge', 'degree=1, alpha=32', 1, 2.430956313218556e0, 2.6319876847032995e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 5, 'ridge', 'degree=1, alpha=10', 1, 1.633737926237184e0, 1.7896723120862286e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 6, 'ridge', 'degree=1, alpha=3.2', 1, 1.3916157403961824e0, 1.5221516022005117e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 7, 'ridge', 'degree=1, alpha=1', 1, 1.3529218043204776e0, 1.4788322496457573e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 8, 'ridge', 'degree=1, alpha=0.32', 1, 1.3486056560225634e0, 1.4741825170369758e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 9, 'ridge', 'degree=1, alpha=0.1', 1, 1.3481426124882494e0, 1.4737608755858795e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 10, 'ridge', 'degree=1, alpha=0.032', 1, 1.3480970398120284e0, 1.4737442028653118e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 11, 'ridge', 'degree=1, alpha=0.01', 1, 1.3480923295371097e0, 1.4737505150692825e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 12, 'ridge', 'degree=1, alpha=0.0032', 1, 1.3480918713742798e0, 1.4737536306634742e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 13, 'ridge', 'degree=1, alpha=0.001', 1, 1.3480918241914701e0, 1.4737547566059863e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 14, 'lasso', 'degree=1, alpha=4.2', 1, 4.771330934602224e0, 4.885221756129707e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 15, 'lasso', 'degree=1, alpha=2', 1, 3.0208606203352293e0, 3.1320547716010334e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 16, 'lasso', 'degree=1, alpha=0.91', 1, 2.2582054983681847e0, 2.466732341260578e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 17, 'lasso', 'degree=1, alpha=0.42', 1, 1.5864440168475362e0, 1.7211200241785172e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 18, 'lasso', 'degree=1, alpha=0.2', 1, 1.4057915131521714e0, 1.5081270962075422e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 19, 'lasso', 'degree=1, alpha=0.091', 1, 1.3603482088913175e0, 1.4641556868971377e0, TRUE, NULL),
('automatic', 1, 1799094189738615, 20, 'lasso', 'degree=1, alpha=0.042', 1, 1.3507536938273894e0, 1.4643313153561874e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 21, 'lasso', 'degree=1, alpha=0.02', 1, 1.3486958666589821e0, 1.4677327288404116e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 22, 'lasso', 'degree=1, alpha=0.0091', 1, 1.3482169306738851e0, 1.4706323836639423e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 23, 'lasso', 'degree=1, alpha=0.0042', 1, 1.3481184962647372e0, 1.4722723062615084e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 24, 'lasso', 'degree=1, alpha=0.002', 1, 1.3480978679373756e0, 1.4730306474270112e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 25, 'lasso', 'degree=1, alpha=0.00091', 1, 1.3480930758062222e0, 1.4734269925234589e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 26, 'lasso', 'degree=1, alpha=0.00042', 1, 1.3480920867691193e0, 1.4736051686787013e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 27, 'elastic-net', 'degree=1, alpha=4.2, l1_ratio=0.5', 1, 4.199651273980319e0, 4.303788153609365e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 28, 'elastic-net', 'degree=1, alpha=2, l1_ratio=0.5', 1, 3.455670105395679e0, 3.5544328651902344e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 29, 'elastic-net', 'degree=1, alpha=0.91, l1_ratio=0.5', 1, 2.504513621318425e0, 2.7045231778225785e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 30, 'elastic-net', 'degree=1, alpha=0.42, l1_ratio=0.5', 1, 1.8155095710946425e0, 1.977998341224119e0, FALSE, NULL),
('leaky', 1, 1799094224291114, 0, 'linear', 'degree=1', 1, 2.5121479338940403e-15, 1.3759600911837627e-15, TRUE, NULL),
('kernel', 1, 1799094180550053, 0, 'svm', 'kernel=rbf, C=1, gamma=0.5, epsilon=0.6', NULL, 2.3063232003483507e0, 2.9866921422454604e0, TRUE, NULL),
('keyless', 2, 1799094203088205, 0, 'lasso', 'degree=1, alpha=0.1', 1, 2.150576634603136e0, 2.289611069299675e0, TRUE, NULL),
('automatic', 1, 1799094189738615, 31, 'elastic-net', 'degree=1, alpha=0.2, l1_ratio=0.5', 1, 1.4985017084921575e0, 1.6355249767161486e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 32, 'elastic-net', 'degree=1, alpha=0.091, l1_ratio=0.5', 1, 1.3852590234499025e0, 1.5134099253084596e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 33, 'elastic-net', 'degree=1, alpha=0.042, l1_ratio=0.5', 1, 1.3566339681361093e0, 1.4826846956388655e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 34, 'elastic-net', 'degree=1, alpha=0.02, l1_ratio=0.5', 1, 1.3500934531603448e0, 1.4757792436210377e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 35, 'elastic-net', 'degree=1, alpha=0.0091, l1_ratio=0.5', 1, 1.348512966975945e0, 1.4741516108763846e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 36, 'elastic-net', 'degree=1, alpha=0.0042, l1_ratio=0.5', 1, 1.3481821577012243e0, 1.4738322405268032e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 37, 'elastic-net', 'degree=1, alpha=0.002, l1_ratio=0.5', 1, 1.3481123652806033e0, 1.4737749438070258e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 38, 'elastic-net', 'degree=1, alpha=0.00091, l1_ratio=0.5', 1, 1.3480960786825729e0, 1.4737646427313826e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 39, 'elastic-net', 'degree=1, alpha=0.00042, l1_ratio=0.5', 1, 1.3480927267624228e0, 1.473758359412579e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 40, 'linear', 'degree=1, logged', 1, 1.8329456678637321e0, 2.043873744187855e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 41, 'ridge', 'degree=1, alpha=1000, logged', 1, 4.625249790101854e0, 4.749566929196558e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 42, 'ridge', 'degree=1, alpha=320, logged', 1, 4.329622610791649e0, 4.483474024717317e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 43, 'ridge', 'degree=1, alpha=100, logged', 1, 3.684169221135611e0, 3.88432057209676e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 44, 'ridge', 'degree=1, alpha=32, logged', 1, 2.805779927538312e0, 3.028447037807561e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 45, 'ridge', 'degree=1, alpha=10, logged', 1, 2.1398514277582947e0, 2.350151324104932e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 46, 'ridge', 'degree=1, alpha=3.2, logged', 1, 1.9044749122354296e0, 2.1097268150122552e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 47, 'ridge', 'degree=1, alpha=1, logged', 1, 1.8495729488174213e0, 2.05748950649465e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 48, 'ridge', 'degree=1, alpha=0.32, logged', 1, 1.8375490839268576e0, 2.047353610512093e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 49, 'ridge', 'degree=1, alpha=0.1, logged', 1, 1.8343061986483773e0, 2.0448655864244523e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 50, 'ridge', 'degree=1, alpha=0.032, logged', 1, 1.8333731367279058e0, 2.0441814465481625e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 51, 'ridge', 'degree=1, alpha=0.01, logged', 1, 1.8330784472247863e0, 2.0439689144042825e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 52, 'ridge', 'degree=1, alpha=0.0032, logged', 1, 1.8329880774853349e0, 2.0439041008220826e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 53, 'ridge', 'degree=1, alpha=0.001, logged', 1, 1.8329589127992225e0, 2.0438832207372255e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 54, 'lasso', 'degree=1, alpha=0.14, logged', 1, 4.692293505185671e0, 4.838818276338918e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 55, 'lasso', 'degree=1, alpha=0.067, logged', 1, 3.2375598792500666e0, 3.3556555576022986e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 56, 'lasso', 'degree=1, alpha=0.031, logged', 1, 2.6482958015178544e0, 2.8575957836493457e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 57, 'lasso', 'degree=1, alpha=0.014, logged', 1, 2.057565184406835e0, 2.2769317257138044e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 58, 'lasso', 'degree=1, alpha=0.0067, logged', 1, 1.899185809866992e0, 2.111424387898438e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 59, 'lasso', 'degree=1, alpha=0.0031, logged', 1, 1.853134037587449e0, 2.063245809074531e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 60, 'lasso', 'degree=1, alpha=0.0014, logged', 1, 1.8397451220049277e0, 2.0499258156696265e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 61, 'lasso', 'degree=1, alpha=0.00067, logged', 1, 1.835717838383686e0, 2.046209199376014e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 62, 'lasso', 'degree=1, alpha=0.00031, logged', 1, 1.8341175079804397e0, 2.044825478106757e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 63, 'lasso', 'degree=1, alpha=0.00014, logged', 1, 1.8334522159630813e0, 2.044276395869394e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 64, 'lasso', 'degree=1, alpha=6.7e-05, logged', 1, 1.8331847139573672e0, 2.044062839735354e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 65, 'lasso', 'degree=1, alpha=3.1e-05, logged', 1, 1.833055227343914e0, 2.0439593914521765e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 66, 'lasso', 'degree=1, alpha=1.4e-05, logged', 1, 1.8329949301826647e0, 2.0439121547531482e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 67, 'elastic-net', 'degree=1, alpha=0.14, l1_ratio=0.5, logged', 1, 3.366701953225716e0, 3.4841542978075015e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 68, 'elastic-net', 'degree=1, alpha=0.067, l1_ratio=0.5, logged', 1, 2.7940935165230267e0, 2.952516449500449e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 69, 'elastic-net', 'degree=1, alpha=0.031, l1_ratio=0.5, logged', 1, 2.131350520696248e0, 2.354330984569704e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 70, 'elastic-net', 'degree=1, alpha=0.014, l1_ratio=0.5, logged', 1, 1.9149454986008976e0, 2.1271734017029758e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 71, 'elastic-net', 'degree=1, alpha=0.0067, l1_ratio=0.5, logged', 1, 1.8593687318155452e0, 2.0689699777415456e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 72, 'elastic-net', 'degree=1, alpha=0.0031, l1_ratio=0.5, logged', 1, 1.8420669966025731e0, 2.0518715786628636e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 73, 'elastic-net', 'degree=1, alpha=0.0014, l1_ratio=0.5, logged', 1, 1.8363877453815367e0, 2.0466980357893236e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 74, 'elastic-net', 'degree=1, alpha=0.00067, l1_ratio=0.5, logged', 1, 1.8344518648711365e0, 2.0450606758657623e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 75, 'elastic-net', 'degree=1, alpha=0.00031, l1_ratio=0.5, logged', 1, 1.8336114374240426e0, 2.0443854623460473e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 76, 'elastic-net', 'degree=1, alpha=0.00014, l1_ratio=0.5, logged', 1, 1.8332394607233649e0, 2.044097140218216e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 77, 'elastic-net', 'degree=1, alpha=6.7e-05, l1_ratio=0.5, logged', 1, 1.8330856530096558e0, 2.043979305843949e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 78, 'elastic-net', 'degree=1, alpha=3.1e-05, l1_ratio=0.5, logged', 1, 1.8330101510186694e0, 2.043922130731416e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 79, 'elastic-net', 'degree=1, alpha=1.4e-05, l1_ratio=0.5, logged', 1, 1.8329747317960177e0, 2.0438955171010815e0, FALSE, NULL),
('automatic', 1, 1799094189738615, 80, 'huber', NULL, NULL, NULL, NULL, FALSE, '--by, --degree and --no-intercept are for linear models.'),
('automatic', 1, 1799094189738615, 81, 'svm', NULL, NULL, NULL, NULL, FALSE, '--by, --degree and --no-intercept are for linear models.'),
('automatic', 1, 1799094189738615, 82, 'tree', NULL, NULL, NULL, NULL, FALSE, '--by, --degree and --no-intercept are for linear models.'),
('automatic', 1, 1799094189738615, 83, 'svm', NULL, NULL, NULL, NULL, FALSE, '--by, --degree and --no-intercept are for linear models.'),
('automatic', 1, 1799094189738615, 84, 'forest', NULL, NULL, NULL, NULL, FALSE, '--by, --degree and --no-intercept are for linear models.'),
('automatic', 1, 1799094189738615, 85, 'boosting', NULL, NULL, NULL, NULL, FALSE, '--by, --degree and --no-intercept are for linear models.'),
('robust', 1, 1799094184872026, 0, 'huber', 'epsilon=1.35', NULL, 2.0613077210165773e0, 2.3633853257381645e0, TRUE, NULL),
('grouped', 1, 1799094159296367, 0, 'linear', 'degree=1', 1, 1.2837916974288153e0, 1.9892298330085048e0, TRUE, NULL),
('gated', 2, 1799094217035749, 0, 'linear', 'degree=1', 1, 124.87300383273755e0, 133.90783587896019e0, TRUE, NULL),
('tree', 1, 1799094170316239, 0, 'tree', 'max_leaf_nodes=6, max_depth=20', NULL, 1.675522605228384e0, 3.4377861811751846e0, TRUE, NULL),
('boosted', 1, 1799094176549254, 0, 'boosting', 'max_leaf_nodes=3, max_iter=4, learning_rate=0.1, min_samples_leaf=3, max_features=0.5, max_depth=20', NULL, 3.6183954450800577e0, 4.03858629366365e0, TRUE, NULL),
('logged', 2, 1799094237462241, 0, 'linear', 'degree=1', 1, 1.7796177122739334e0, 1.9669333013725852e0, TRUE, NULL),
('history', 1, 1799094165267398, 0, 'ridge', 'degree=2, alpha=1', 2, 1.7739553316187229e0, 3.9405691930885114e0, TRUE, NULL)) AS v (c0, c1, c2, c3, c4, c5, c6, c7, c8, c9, c10);
-- next
CREATE TABLE lake.regsql.model_state (
   model varchar,
   version integer,
   run_id bigint,
   metrics_run_id bigint,
   fence bigint,
   pinned boolean,
   status varchar,
   refreshed_at timestamp(6)
)
WITH (
   format = 'PARQUET',
   format_version = 2
);
-- next
INSERT INTO regsql.model_state SELECT CAST(c0 AS varchar), CAST(c1 AS integer), CAST(c2 AS bigint), CAST(c3 AS bigint), CAST(c4 AS bigint), CAST(c5 AS boolean), CAST(c6 AS varchar), CAST(c7 AS timestamp(6)) FROM (VALUES
('logged', 2, 1799094237462241, 1799094237462241, 1799094237462241, FALSE, 'ok', TIMESTAMP '2027-01-04 20:24:02.716912'),
('tree', 1, 1799094170316239, 1799094170316239, 1799094170316239, FALSE, 'ok', TIMESTAMP '2027-01-04 20:22:52.919562'),
('keyless', 1, 1799094208846777, 1799094208846777, 1799094208846777, TRUE, 'ok', TIMESTAMP '2027-01-04 20:23:29.881173'),
('kernel', 1, 1799094180550053, 1799094180550053, 1799094180550053, FALSE, 'ok', TIMESTAMP '2027-01-04 20:23:02.237913'),
('leaky', 1, 1799094224291114, 1799094224291114, 1799094224291114, FALSE, 'ok', TIMESTAMP '2027-01-04 20:23:45.588741'),
('grouped', 1, 1799094232236881, 1799094232236881, 1799094232236881, FALSE, 'ok', TIMESTAMP '2027-01-04 20:23:54.285139'),
('gated', 1, 1799094217035749, 1799094217035749, 1799094217035749, FALSE, 'ok', TIMESTAMP '2027-01-04 20:23:40.725127'),
('history', 1, 1799094165267398, 1799094165267398, 1799094165267398, FALSE, 'ok', TIMESTAMP '2027-01-04 20:22:47.366709'),
('robust', 1, 1799094184872026, 1799094184872026, 1799094184872026, FALSE, 'ok', TIMESTAMP '2027-01-04 20:23:06.417196'),
('automatic', 1, 1799094189738615, 1799094189738615, 1799094189738615, FALSE, 'ok', TIMESTAMP '2027-01-04 20:23:12.270688'),
('boosted', 1, 1799094176549254, 1799094176549254, 1799094176549254, FALSE, 'ok', TIMESTAMP '2027-01-04 20:22:57.860495'),
('vendor', 1, 1799094195253970, 1799094195253970, 1799094195253970, FALSE, 'ok', TIMESTAMP '2027-01-04 20:23:16.173473')) AS v (c0, c1, c2, c3, c4, c5, c6, c7);
-- next
CREATE TABLE lake.regsql.plain_rows (
   set_id bigint,
   split_code integer,
   row_id bigint,
   predicted_value double,
   actual_value double,
   model varchar
)
WITH (
   format = 'PARQUET',
   format_version = 2,
   partitioning = ARRAY['model','set_id']
);
-- next
INSERT INTO regsql.plain_rows SELECT CAST(c0 AS bigint), CAST(c1 AS integer), CAST(c2 AS bigint), CAST(c3 AS double), CAST(c4 AS double), CAST(c5 AS varchar) FROM (VALUES
(1799094209644891, 0, NULL, 24.667883226012783e0, 25.3e0, 'keyless'),
(1799094172572060, 1, 9, 28.73e0, 27.38e0, 'tree'),
(1799094205555495, 0, NULL, 24.667883226012783e0, 25.3e0, 'keyless'),
(1799094205555495, 1, NULL, 24.466576213953864e0, 25.9e0, 'keyless'),
(1799094205555495, 1, NULL, 34.6675927479756e0, 33.48e0, 'keyless'),
(1799094205555495, 1, NULL, 23.747552847552214e0, 21.56e0, 'keyless'),
(1799094205555495, 1, NULL, 32.24850271993085e0, 29.93e0, 'keyless'),
(1799094205555495, 0, NULL, 34.32922691207657e0, 32.95e0, 'keyless'),
(1799094205555495, 0, NULL, 23.392354803032415e0, 21.6e0, 'keyless'),
(1799094205555495, 0, NULL, 23.52415941014004e0, 22.67e0, 'keyless'),
(1799094205555495, 1, NULL, 27.594343385743652e0, 24.74e0, 'keyless'),
(1799094205555495, 0, NULL, 30.084362893306782e0, 29.02e0, 'keyless'),
(1799094205555495, 0, NULL, 31.968482555922524e0, 29.6e0, 'keyless'),
(1799094205555495, 0, NULL, 23.499283937431095e0, 23.87e0, 'keyless'),
(1799094205555495, 0, NULL, 27.988979247551786e0, 26.19e0, 'keyless'),
(1799094205555495, 0, NULL, 31.27070255358092e0, 30.7e0, 'keyless'),
(1799094205555495, 0, NULL, 27.748202139134204e0, 24.85e0, 'keyless'),
(1799094205555495, 0, NULL, 33.86324031192236e0, 35.97e0, 'keyless'),
(1799094205555495, 0, NULL, 33.863272590992686e0, 36.0e0, 'keyless'),
(1799094205555495, 0, NULL, 30.885796350266293e0, 35.51e0, 'keyless'),
(1799094205555495, 0, NULL, 29.169935302993224e0, 29.41e0, 'keyless'),
(1799094205555495, 0, NULL, 27.75332642412866e0, 29.58e0, 'keyless'),
(1799094205555495, 0, NULL, 30.17536771033746e0, 29.02e0, 'keyless'),
(1799094205555495, 0, NULL, 32.72091101972747e0, 30.37e0, 'keyless'),
(1799094205555495, 1, NULL, 35.55824751853058e0, 37.89e0, 'keyless'),
(1799094205555495, 0, NULL, 28.667981055210134e0, 30.7e0, 'keyless'),
(1799094205555495, 0, NULL, 35.42174015707511e0, 31.69e0, 'keyless'),
(1799094205555495, 1, NULL, 33.259091963158774e0, 31.91e0, 'keyless'),
(1799094205555495, 0, NULL, 36.14241736699284e0, 33.26e0, 'keyless'),
(1799094205555495, 0, NULL, 30.375117987910176e0, 30.05e0, 'keyless'),
(1799094205555495, 0, NULL, 32.5126311174604e0, 34.69e0, 'keyless'),
(1799094205555495, 0, NULL, 27.317242200829053e0, 24.81e0, 'keyless'),
(1799094205555495, 0, NULL, 28.881871874896724e0, 29.41e0, 'keyless'),
(1799094205555495, 0, NULL, 25.36812812591227e0, 27.13e0, 'keyless'),
(1799094205555495, 0, NULL, 20.52287807058474e0, 18.83e0, 'keyless'),
(1799094205555495, 0, NULL, 19.244528049359445e0, 19.34e0, 'keyless'),
(1799094205555495, 0, NULL, 30.87635856250027e0, 36.68e0, 'keyless'),
(1799094205555495, 0, NULL, 29.693359411966462e0, 27.97e0, 'keyless'),
(1799094205555495, 0, NULL, 35.31562180489931e0, 37.12e0, 'keyless'),
(1799094205555495, 1, NULL, 33.31056212569014e0, 32.48e0, 'keyless'),
(1799094205555495, 0, NULL, 29.204734924074362e0, 31.15e0, 'keyless'),
(1799094205555495, 1, NULL, 38.369021878400495e0, 37.53e0, 'keyless'),
(1799094205555495, 1, NULL, 29.1916324767702e0, 30.88e0, 'keyless'),
(1799094205555495, 0, NULL, 27.620321783221872e0, 32.84e0, 'keyless'),
(1799094205555495, 0, NULL, 31.715024530847387e0, 29.56e0, 'keyless'),
(1799094205555495, 0, NULL, 26.693764466816486e0, 25.19e0, 'keyless'),
(1799094205555495, 1, NULL, 23.854806403567608e0, 22.15e0, 'keyless'),
(1799094205555495, 0, NULL, 24.317290554992034e0, 22.98e0, 'keyless'),
(1799094205555495, 0, NULL, 30.526868544429888e0, 32.8e0, 'keyless'),
(1799094205555495, 0, NULL, 34.617744421708906e0, 33.46e0, 'keyless'),
(1799094205555495, 0, NULL, 33.32875657891843e0, 34.53e0, 'keyless'),
(1799094205555495, 0, NULL, 28.213604997833446e0, 28.53e0, 'keyless'),
(1799094205555495, 0, NULL, 37.01413173205621e0, 37.5e0, 'keyless'),
(1799094205555495, 0, NULL, 26.5531058133978e0, 27.7e0, 'keyless'),
(1799094205555495, 1, NULL, 30.90999097249039e0, 27.06e0, 'keyless'),
(1799094205555495, 0, NULL, 24.863741531460533e0, 24.41e0, 'keyless'),
(1799094205555495, 0, NULL, 23.482256967112733e0, 21.96e0, 'keyless'),
(1799094205555495, 0, NULL, 26.443289978975724e0, 24.94e0, 'keyless'),
(1799094177582698, 0, 1, 30.132994362411317e0, 33.07e0, 'boosted'),
(1799094177582698, 0, 2, 27.205100608103223e0, 27.53e0, 'boosted'),
(1799094177582698, 0, 3, 26.838319059801695e0, 23.29e0, 'boosted'),
(1799094177582698, 0, 4, 26.838319059801695e0, 22.07e0, 'boosted'),
(1799094177582698, 0, 5, 30.132994362411317e0, 33.61e0, 'boosted'),
(1799094177582698, 0, 6, 30.132994362411317e0, 32.39e0, 'boosted'),
(1799094177582698, 0, 7, 28.659831263294716e0, 30.19e0, 'boosted'),
(1799094177582698, 0, 8, 30.132994362411317e0, 31.96e0, 'boosted'),
(1799094177582698, 1, 9, 28.659831263294716e0, 27.38e0, 'boosted'),
(1799094177582698, 0, 10, 30.132994362411317e0, 36.73e0, 'boosted'),
(1799094177582698, 0, 11, 30.132994362411317e0, 31.8e0, 'boosted'),
(1799094177582698, 1, 12, 26.838319059801695e0, 16.21e0, 'boosted'),
(1799094177582698, 0, 13, 30.132994362411317e0, 31.12e0, 'boosted'),
(1799094177582698, 0, 14, 26.801588596587415e0, 18.28e0, 'boosted'),
(1799094177582698, 1, 15, 30.132994362411317e0, 30.88e0, 'boosted'),
(1799094177582698, 0, 16, 26.838319059801695e0, 22.16e0, 'boosted'),
(1799094177582698, 0, 17, 28.659831263294716e0, 32.48e0, 'boosted'),
(1799094177582698, 0, 18, 28.00619283414686e0, 27.5e0, 'boosted'),
(1799094177582698, 0, 19, 27.168370144888943e0, 22.01e0, 'boosted'),
(1799094177582698, 0, 20, 27.59949472222005e0, 26.55e0, 'boosted'),
(1799094177582698, 1, 21, 26.838319059801695e0, 17.18e0, 'boosted'),
(1799094177582698, 1, 22, 26.838319059801695e0, 26.14e0, 'boosted'),
(1799094177582698, 0, 23, 30.132994362411317e0, 30.99e0, 'boosted'),
(1799094177582698, 0, 24, 30.132994362411317e0, 32.5e0, 'boosted'),
(1799094177582698, 0, 25, 28.659831263294716e0, 29.82e0, 'boosted'),
(1799094177582698, 0, 26, 27.59949472222005e0, 25.39e0, 'boosted'),
(1799094177582698, 0, 27, 30.132994362411317e0, 34.77e0, 'boosted'),
(1799094177582698, 0, 28, 30.132994362411317e0, 36.65e0, 'boosted'),
(1799094177582698, 0, 29, 30.132994362411317e0, 35.24e0, 'boosted'),
(1799094177582698, 0, 30, 30.132994362411317e0, 27.28e0, 'boosted'),
(1799094177582698, 1, 31, 30.132994362411317e0, 32.41e0, 'boosted'),
(1799094177582698, 0, 32, 27.56276425900577e0, 24.45e0, 'boosted'),
(1799094177582698, 0, 33, 26.838319059801695e0, 26.85e0, 'boosted'),
(1799094177582698, 0, 34, 28.659831263294716e0, 29.02e0, 'boosted'),
(1799094177582698, 0, 35, 28.00619283414686e0, 24.45e0, 'boosted'),
(1799094177582698, 0, 36, 27.56276425900577e0, 25.78e0, 'boosted'),
(1799094177582698, 0, 37, 28.659831263294716e0, 28.84e0, 'boosted'),
(1799094177582698, 0, 38, 29.47935593326346e0, 30.94e0, 'boosted'),
(1799094177582698, 0, 39, 30.132994362411317e0, 36.01e0, 'boosted'),
(1799094177582698, 1, 40, 27.59949472222005e0, 26.13e0, 'boosted'),
(1799094177582698, 1, 41, 28.659831263294716e0, 30.13e0, 'boosted'),
(1799094177582698, 0, 42, 27.59949472222005e0, 29.33e0, 'boosted'),
(1799094177582698, 0, 43, 28.659831263294716e0, 27.02e0, 'boosted'),
(1799094177582698, 0, 44, 27.59949472222005e0, 23.84e0, 'boosted'),
(1799094177582698, 0, 45, 27.59949472222005e0, 25.62e0, 'boosted'),
(1799094177582698, 0, 46, 30.132994362411317e0, 34.64e0, 'boosted'),
(1799094177582698, 0, 47, 26.838319059801695e0, 23.38e0, 'boosted'),
(1799094177582698, 0, 48, 28.659831263294716e0, 27.04e0, 'boosted'),
(1799094177582698, 0, 49, 26.838319059801695e0, 24.78e0, 'boosted'),
(1799094177582698, 1, 50, 30.132994362411317e0, 33.38e0, 'boosted'),
(1799094177582698, 0, 51, 28.659831263294716e0, 30.94e0, 'boosted'),
(1799094177582698, 0, 52, 27.205100608103223e0, 25.21e0, 'boosted'),
(1799094177582698, 0, 53, 30.132994362411317e0, 33.01e0, 'boosted'),
(1799094177582698, 0, 54, 26.838319059801695e0, 22.2e0, 'boosted'),
(1799094177582698, 0, 55, 27.59949472222005e0, 25.98e0, 'boosted'),
(1799094177582698, 0, 56, 26.838319059801695e0, 20.23e0, 'boosted'),
(1799094177582698, 0, 57, 27.59949472222005e0, 25.28e0, 'boosted'),
(1799094177582698, 0, 58, 30.132994362411317e0, 38.22e0, 'boosted'),
(1799094177582698, 1, 59, 26.838319059801695e0, 21.01e0, 'boosted'),
(1799094177582698, 1, 60, 26.838319059801695e0, 22.67e0, 'boosted'),
(1799094214052656, 0, 1, 24.22010359438871e0, 25.3e0, 'gated'),
(1799094214052656, 0, 2, 24.042408845329536e0, 25.9e0, 'gated'),
(1799094214052656, 0, 3, 34.520377780132016e0, 33.48e0, 'gated'),
(1799094214052656, 1, 4, 23.20018344089081e0, 21.56e0, 'gated'),
(1799094214052656, 0, 5, 31.97971520625802e0, 29.93e0, 'gated'),
(1799094214052656, 0, 6, 34.13139121472793e0, 32.95e0, 'gated'),
(1799094214052656, 0, 7, 22.904238205795853e0, 21.6e0, 'gated'),
(1799094214052656, 1, 8, 22.95472783546994e0, 22.67e0, 'gated'),
(1799094214052656, 0, 9, 27.144271023938234e0, 24.74e0, 'gated'),
(1799094214052656, 0, 10, 29.858553042350046e0, 29.02e0, 'gated'),
(1799094214052656, 0, 11, 31.677839553573147e0, 29.6e0, 'gated'),
(1799094214052656, 1, 12, 22.98789954274835e0, 23.87e0, 'gated'),
(1799094214052656, 0, 13, 27.63355211297143e0, 26.19e0, 'gated'),
(1799094214052656, 0, 14, 31.04742599156148e0, 30.7e0, 'gated'),
(1799094214052656, 0, 15, 27.38755313361438e0, 24.85e0, 'gated'),
(1799094214052656, 1, 16, 28.954591865214358e0, 30.88e0, 'gated'),
(1799094214052656, 0, 17, 27.90637119112887e0, 32.84e0, 'gated'),
(1799094214052656, 0, 18, 31.498514682705434e0, 29.56e0, 'gated'),
(1799094214052656, 0, 19, 26.31789940438224e0, 25.19e0, 'gated'),
(1799094214052656, 1, 20, 23.365001925118563e0, 22.15e0, 'gated'),
(1799094214052656, 0, 21, 23.92264625141406e0, 22.98e0, 'gated'),
(1799094214052656, 0, 22, 30.210221277733584e0, 32.8e0, 'gated'),
(1799094214052656, 0, 23, 34.51799160438363e0, 33.46e0, 'gated'),
(1799094214052656, 1, 24, 33.162788063064745e0, 34.53e0, 'gated'),
(1799094214052656, 0, 25, 27.787962862934613e0, 28.53e0, 'gated'),
(1799094214052656, 0, 26, 36.925459634318194e0, 37.5e0, 'gated'),
(1799094214052656, 0, 27, 26.226559514102433e0, 27.7e0, 'gated'),
(1799094214052656, 1, 28, 30.70328263646601e0, 27.06e0, 'gated'),
(1799094214052656, 0, 29, 24.32144920677979e0, 24.41e0, 'gated'),
(1799094214052656, 0, 30, 22.943481692447065e0, 21.96e0, 'gated'),
(1799094214052656, 0, 31, 25.953188919871685e0, 24.94e0, 'gated'),
(1799094214052656, 1, 32, 33.76242840480275e0, 35.97e0, 'gated'),
(1799094214052656, 0, 33, 33.63739678116239e0, 36.0e0, 'gated'),
(1799094214052656, 0, 34, 31.159927250019848e0, 35.51e0, 'gated'),
(1799094214052656, 0, 35, 28.939837139460344e0, 29.41e0, 'gated'),
(1799094214052656, 1, 36, 27.382745123007215e0, 29.58e0, 'gated'),
(1799094214052656, 0, 37, 29.86305370687873e0, 29.02e0, 'gated'),
(1799094214052656, 0, 38, 32.446586364063926e0, 30.37e0, 'gated'),
(1799094214052656, 0, 39, 35.437522568177606e0, 37.89e0, 'gated'),
(1799094214052656, 1, 40, 28.31388858286697e0, 30.7e0, 'gated'),
(1799094214052656, 0, 41, 35.319815456078004e0, 31.69e0, 'gated'),
(1799094214052656, 0, 42, 32.99500437004203e0, 31.91e0, 'gated'),
(1799094214052656, 0, 43, 35.99897051202636e0, 33.26e0, 'gated'),
(1799094214052656, 1, 44, 30.050636164120327e0, 30.05e0, 'gated'),
(1799094214052656, 0, 45, 32.29931079349187e0, 34.69e0, 'gated'),
(1799094214052656, 0, 46, 26.907073004891245e0, 24.81e0, 'gated'),
(1799094214052656, 0, 47, 28.578091863744746e0, 29.41e0, 'gated'),
(1799094214052656, 1, 48, 24.890339676098158e0, 27.13e0, 'gated'),
(1799094214052656, 0, 49, 19.99261634714523e0, 18.83e0, 'gated'),
(1799094214052656, 0, 50, 18.680802915219694e0, 19.34e0, 'gated'),
(1799094214052656, 0, 51, 31.15052390880918e0, 36.68e0, 'gated'),
(1799094214052656, 1, 52, 29.34620063422453e0, 27.97e0, 'gated'),
(1799094214052656, 0, 53, 35.2171347567005e0, 37.12e0, 'gated'),
(1799094214052656, 0, 54, 33.18126405155356e0, 32.48e0, 'gated'),
(1799094214052656, 0, 55, 28.81589226369234e0, 31.15e0, 'gated'),
(1799094214052656, 1, 56, 38.30590799047412e0, 37.53e0, 'gated'),
(1799094220321033, 0, 21, 23.92264625141406e0, 229.8e0, 'gated'),
(1799094220321033, 0, 45, 32.29931079349187e0, 346.9e0, 'gated'),
(1799094220321033, 0, 2, 24.042408845329536e0, 25.9e0, 'gated'),
(1799094220321033, 0, 6, 34.13139121472793e0, 32.95e0, 'gated'),
(1799094220321033, 0, 10, 29.858553042350046e0, 29.02e0, 'gated'),
(1799094220321033, 0, 15, 27.38755313361438e0, 24.85e0, 'gated'),
(1799094220321033, 1, 20, 23.365001925118563e0, 22.15e0, 'gated'),
(1799094220321033, 0, 23, 34.51799160438363e0, 33.46e0, 'gated'),
(1799094220321033, 1, 24, 33.162788063064745e0, 34.53e0, 'gated'),
(1799094220321033, 1, 28, 30.70328263646601e0, 27.06e0, 'gated'),
(1799094220321033, 0, 30, 22.943481692447065e0, 21.96e0, 'gated'),
(1799094220321033, 1, 32, 33.76242840480275e0, 35.97e0, 'gated'),
(1799094220321033, 0, 34, 31.159927250019848e0, 35.51e0, 'gated'),
(1799094220321033, 0, 35, 28.939837139460344e0, 29.41e0, 'gated'),
(1799094220321033, 1, 36, 27.382745123007215e0, 29.58e0, 'gated'),
(1799094220321033, 0, 38, 32.446586364063926e0, 30.37e0, 'gated'),
(1799094220321033, 0, 39, 35.437522568177606e0, 37.89e0, 'gated'),
(1799094220321033, 0, 42, 32.99500437004203e0, 31.91e0, 'gated'),
(1799094220321033, 0, 43, 35.99897051202636e0, 33.26e0, 'gated'),
(1799094220321033, 0, 46, 26.907073004891245e0, 24.81e0, 'gated'),
(1799094220321033, 0, 47, 28.578091863744746e0, 29.41e0, 'gated'),
(1799094220321033, 0, 50, 18.680802915219694e0, 19.34e0, 'gated'),
(1799094220321033, 0, 51, 31.15052390880918e0, 36.68e0, 'gated'),
(1799094220321033, 0, 54, 33.18126405155356e0, 32.48e0, 'gated'),
(1799094220321033, 0, 13, 27.63355211297143e0, 261.90000000000003e0, 'gated'),
(1799094220321033, 0, 17, 27.90637119112887e0, 328.40000000000003e0, 'gated'),
(1799094220321033, 0, 41, 35.319815456078004e0, 316.90000000000003e0, 'gated'),
(1799094220321033, 0, 9, 27.144271023938234e0, 247.39999999999998e0, 'gated'),
(1799094220321033, 0, 1, 24.22010359438871e0, 253.0e0, 'gated'),
(1799094220321033, 0, 25, 27.787962862934613e0, 285.3e0, 'gated'),
(1799094220321033, 0, 49, 19.99261634714523e0, 188.29999999999998e0, 'gated'),
(1799094220321033, 0, 37, 29.86305370687873e0, 290.2e0, 'gated'),
(1799094220321033, 0, 33, 33.63739678116239e0, 360.0e0, 'gated'),
(1799094220321033, 0, 5, 31.97971520625802e0, 299.3e0, 'gated'),
(1799094220321033, 0, 29, 24.32144920677979e0, 244.1e0, 'gated'),
(1799094220321033, 0, 53, 35.2171347567005e0, 371.2e0, 'gated'),
(1799094220321033, 0, 3, 34.520377780132016e0, 33.48e0, 'gated'),
(1799094220321033, 1, 4, 23.20018344089081e0, 21.56e0, 'gated'),
(1799094220321033, 0, 7, 22.904238205795853e0, 21.6e0, 'gated'),
(1799094220321033, 1, 8, 22.95472783546994e0, 22.67e0, 'gated'),
(1799094220321033, 0, 11, 31.677839553573147e0, 29.6e0, 'gated'),
(1799094220321033, 1, 12, 22.98789954274835e0, 23.87e0, 'gated'),
(1799094220321033, 0, 14, 31.04742599156148e0, 30.7e0, 'gated'),
(1799094220321033, 1, 16, 28.954591865214358e0, 30.88e0, 'gated'),
(1799094220321033, 0, 18, 31.498514682705434e0, 29.56e0, 'gated'),
(1799094220321033, 0, 19, 26.31789940438224e0, 25.19e0, 'gated'),
(1799094220321033, 0, 22, 30.210221277733584e0, 32.8e0, 'gated'),
(1799094220321033, 0, 26, 36.925459634318194e0, 37.5e0, 'gated'),
(1799094220321033, 0, 27, 26.226559514102433e0, 27.7e0, 'gated'),
(1799094220321033, 0, 31, 25.953188919871685e0, 24.94e0, 'gated'),
(1799094220321033, 1, 40, 28.31388858286697e0, 30.7e0, 'gated'),
(1799094220321033, 1, 44, 30.050636164120327e0, 30.05e0, 'gated'),
(1799094220321033, 1, 48, 24.890339676098158e0, 27.13e0, 'gated'),
(1799094220321033, 1, 52, 29.34620063422453e0, 27.97e0, 'gated'),
(1799094220321033, 0, 55, 28.81589226369234e0, 31.15e0, 'gated'),
(1799094220321033, 1, 56, 38.30590799047412e0, 37.53e0, 'gated'),
(1799094209644891, 1, NULL, 24.466576213953864e0, 25.9e0, 'keyless'),
(1799094209644891, 1, NULL, 34.6675927479756e0, 33.48e0, 'keyless'),
(1799094209644891, 1, NULL, 23.747552847552214e0, 21.56e0, 'keyless'),
(1799094209644891, 1, NULL, 32.24850271993085e0, 29.93e0, 'keyless'),
(1799094209644891, 0, NULL, 34.32922691207657e0, 32.95e0, 'keyless'),
(1799094209644891, 0, NULL, 23.392354803032415e0, 21.6e0, 'keyless'),
(1799094209644891, 0, NULL, 23.52415941014004e0, 22.67e0, 'keyless'),
(1799094209644891, 1, NULL, 27.594343385743652e0, 24.74e0, 'keyless'),
(1799094209644891, 0, NULL, 30.084362893306782e0, 29.02e0, 'keyless'),
(1799094209644891, 0, NULL, 31.968482555922524e0, 29.6e0, 'keyless'),
(1799094209644891, 0, NULL, 23.499283937431095e0, 23.87e0, 'keyless'),
(1799094209644891, 0, NULL, 27.988979247551786e0, 26.19e0, 'keyless'),
(1799094209644891, 0, NULL, 31.27070255358092e0, 30.7e0, 'keyless'),
(1799094209644891, 0, NULL, 27.748202139134204e0, 24.85e0, 'keyless'),
(1799094225365165, 0, 1, 23.44e0, 23.44e0, 'leaky'),
(1799094225365165, 0, 2, 23.25e0, 23.25e0, 'leaky'),
(1799094225365165, 0, 3, 31.63e0, 31.63e0, 'leaky'),
(1799094225365165, 0, 4, 26.9e0, 26.9e0, 'leaky'),
(1799094225365165, 0, 5, 24.65e0, 24.65e0, 'leaky'),
(1799094225365165, 0, 6, 27.91e0, 27.91e0, 'leaky'),
(1799094225365165, 0, 7, 26.09e0, 26.09e0, 'leaky'),
(1799094225365165, 0, 8, 23.26e0, 23.26e0, 'leaky'),
(1799094225365165, 0, 9, 32.64e0, 32.64e0, 'leaky'),
(1799094225365165, 0, 10, 21.74e0, 21.74e0, 'leaky'),
(1799094225365165, 0, 11, 26.4e0, 26.4e0, 'leaky'),
(1799094225365165, 0, 12, 29.75e0, 29.75e0, 'leaky'),
(1799094225365165, 0, 13, 27.96e0, 27.96e0, 'leaky'),
(1799094225365165, 0, 14, 31.42e0, 31.42e0, 'leaky'),
(1799094225365165, 0, 15, 30.94e0, 30.94e0, 'leaky'),
(1799094225365165, 0, 16, 36.88e0, 36.88e0, 'leaky'),
(1799094225365165, 0, 17, 23.39e0, 23.39e0, 'leaky'),
(1799094225365165, 0, 18, 29.770000000000003e0, 29.77e0, 'leaky'),
(1799094225365165, 0, 19, 30.61e0, 30.61e0, 'leaky'),
(1799094225365165, 0, 20, 23.42e0, 23.42e0, 'leaky'),
(1799094225365165, 0, 21, 22.29e0, 22.29e0, 'leaky'),
(1799094225365165, 0, 22, 34.92e0, 34.92e0, 'leaky'),
(1799094225365165, 0, 23, 24.72e0, 24.72e0, 'leaky'),
(1799094225365165, 0, 24, 26.21e0, 26.21e0, 'leaky'),
(1799094225365165, 0, 25, 30.85e0, 30.85e0, 'leaky'),
(1799094225365165, 0, 26, 33.37e0, 33.37e0, 'leaky'),
(1799094225365165, 0, 27, 25.93e0, 25.93e0, 'leaky'),
(1799094225365165, 0, 28, 35.59e0, 35.59e0, 'leaky'),
(1799094225365165, 0, 29, 17.46e0, 17.46e0, 'leaky'),
(1799094225365165, 0, 30, 30.97e0, 30.97e0, 'leaky'),
(1799094225365165, 0, 31, 25.11e0, 25.11e0, 'leaky'),
(1799094225365165, 0, 32, 23.369999999999997e0, 23.37e0, 'leaky'),
(1799094225365165, 0, 33, 29.36e0, 29.36e0, 'leaky'),
(1799094225365165, 0, 34, 37.32e0, 37.32e0, 'leaky'),
(1799094225365165, 0, 35, 23.97e0, 23.97e0, 'leaky'),
(1799094225365165, 0, 36, 30.04e0, 30.04e0, 'leaky'),
(1799094225365165, 0, 37, 25.55e0, 25.55e0, 'leaky'),
(1799094225365165, 0, 38, 37.39e0, 37.39e0, 'leaky'),
(1799094225365165, 0, 39, 36.15e0, 36.15e0, 'leaky'),
(1799094225365165, 0, 40, 20.9e0, 20.9e0, 'leaky'),
(1799094200124806, 0, NULL, 24.667883226012783e0, 25.3e0, 'keyless'),
(1799094200124806, 1, NULL, 24.466576213953864e0, 25.9e0, 'keyless'),
(1799094200124806, 1, NULL, 34.6675927479756e0, 33.48e0, 'keyless'),
(1799094200124806, 1, NULL, 23.747552847552214e0, 21.56e0, 'keyless'),
(1799094200124806, 1, NULL, 32.24850271993085e0, 29.93e0, 'keyless'),
(1799094200124806, 0, NULL, 34.32922691207657e0, 32.95e0, 'keyless'),
(1799094200124806, 0, NULL, 23.392354803032415e0, 21.6e0, 'keyless'),
(1799094200124806, 0, NULL, 23.52415941014004e0, 22.67e0, 'keyless'),
(1799094200124806, 1, NULL, 27.594343385743652e0, 24.74e0, 'keyless'),
(1799094200124806, 0, NULL, 30.084362893306782e0, 29.02e0, 'keyless'),
(1799094200124806, 0, NULL, 31.968482555922524e0, 29.6e0, 'keyless'),
(1799094200124806, 0, NULL, 23.499283937431095e0, 23.87e0, 'keyless'),
(1799094200124806, 0, NULL, 27.988979247551786e0, 26.19e0, 'keyless'),
(1799094200124806, 0, NULL, 31.27070255358092e0, 30.7e0, 'keyless'),
(1799094200124806, 0, NULL, 27.748202139134204e0, 24.85e0, 'keyless'),
(1799094200124806, 0, NULL, 33.86324031192236e0, 35.97e0, 'keyless'),
(1799094200124806, 0, NULL, 33.863272590992686e0, 36.0e0, 'keyless'),
(1799094200124806, 0, NULL, 30.885796350266293e0, 35.51e0, 'keyless'),
(1799094200124806, 0, NULL, 29.169935302993224e0, 29.41e0, 'keyless'),
(1799094200124806, 0, NULL, 27.75332642412866e0, 29.58e0, 'keyless'),
(1799094200124806, 0, NULL, 30.17536771033746e0, 29.02e0, 'keyless'),
(1799094200124806, 0, NULL, 32.72091101972747e0, 30.37e0, 'keyless'),
(1799094200124806, 1, NULL, 35.55824751853058e0, 37.89e0, 'keyless'),
(1799094200124806, 0, NULL, 28.667981055210134e0, 30.7e0, 'keyless'),
(1799094200124806, 0, NULL, 35.42174015707511e0, 31.69e0, 'keyless'),
(1799094200124806, 1, NULL, 33.259091963158774e0, 31.91e0, 'keyless'),
(1799094200124806, 0, NULL, 36.14241736699284e0, 33.26e0, 'keyless'),
(1799094200124806, 0, NULL, 30.375117987910176e0, 30.05e0, 'keyless'),
(1799094200124806, 0, NULL, 32.5126311174604e0, 34.69e0, 'keyless'),
(1799094200124806, 0, NULL, 27.317242200829053e0, 24.81e0, 'keyless'),
(1799094200124806, 0, NULL, 28.881871874896724e0, 29.41e0, 'keyless'),
(1799094200124806, 0, NULL, 25.36812812591227e0, 27.13e0, 'keyless'),
(1799094200124806, 0, NULL, 20.52287807058474e0, 18.83e0, 'keyless'),
(1799094200124806, 0, NULL, 19.244528049359445e0, 19.34e0, 'keyless'),
(1799094200124806, 0, NULL, 30.87635856250027e0, 36.68e0, 'keyless'),
(1799094200124806, 0, NULL, 29.693359411966462e0, 27.97e0, 'keyless'),
(1799094200124806, 0, NULL, 35.31562180489931e0, 37.12e0, 'keyless'),
(1799094200124806, 1, NULL, 33.31056212569014e0, 32.48e0, 'keyless'),
(1799094200124806, 0, NULL, 29.204734924074362e0, 31.15e0, 'keyless'),
(1799094200124806, 1, NULL, 38.369021878400495e0, 37.53e0, 'keyless'),
(1799094200124806, 1, NULL, 29.1916324767702e0, 30.88e0, 'keyless'),
(1799094200124806, 0, NULL, 27.620321783221872e0, 32.84e0, 'keyless'),
(1799094200124806, 0, NULL, 31.715024530847387e0, 29.56e0, 'keyless'),
(1799094200124806, 0, NULL, 26.693764466816486e0, 25.19e0, 'keyless'),
(1799094200124806, 1, NULL, 23.854806403567608e0, 22.15e0, 'keyless'),
(1799094200124806, 0, NULL, 24.317290554992034e0, 22.98e0, 'keyless'),
(1799094200124806, 0, NULL, 30.526868544429888e0, 32.8e0, 'keyless'),
(1799094200124806, 0, NULL, 34.617744421708906e0, 33.46e0, 'keyless'),
(1799094200124806, 0, NULL, 33.32875657891843e0, 34.53e0, 'keyless'),
(1799094200124806, 0, NULL, 28.213604997833446e0, 28.53e0, 'keyless'),
(1799094200124806, 0, NULL, 37.01413173205621e0, 37.5e0, 'keyless'),
(1799094200124806, 0, NULL, 26.5531058133978e0, 27.7e0, 'keyless'),
(1799094200124806, 1, NULL, 30.90999097249039e0, 27.06e0, 'keyless'),
(1799094200124806, 0, NULL, 24.863741531460533e0, 24.41e0, 'keyless'),
(1799094200124806, 0, NULL, 23.482256967112733e0, 21.96e0, 'keyless'),
(1799094200124806, 0, NULL, 26.443289978975724e0, 24.94e0, 'keyless'),
(1799094209644891, 0, NULL, 33.86324031192236e0, 35.97e0, 'keyless'),
(1799094209644891, 0, NULL, 33.863272590992686e0, 36.0e0, 'keyless'),
(1799094209644891, 0, NULL, 30.885796350266293e0, 35.51e0, 'keyless'),
(1799094209644891, 0, NULL, 29.169935302993224e0, 29.41e0, 'keyless'),
(1799094209644891, 0, NULL, 27.75332642412866e0, 29.58e0, 'keyless'),
(1799094209644891, 0, NULL, 30.17536771033746e0, 29.02e0, 'keyless'),
(1799094209644891, 0, NULL, 32.72091101972747e0, 30.37e0, 'keyless'),
(1799094209644891, 1, NULL, 35.55824751853058e0, 37.89e0, 'keyless'),
(1799094209644891, 0, NULL, 28.667981055210134e0, 30.7e0, 'keyless'),
(1799094209644891, 0, NULL, 35.42174015707511e0, 31.69e0, 'keyless'),
(1799094209644891, 1, NULL, 33.259091963158774e0, 31.91e0, 'keyless'),
(1799094209644891, 0, NULL, 36.14241736699284e0, 33.26e0, 'keyless'),
(1799094209644891, 0, NULL, 30.375117987910176e0, 30.05e0, 'keyless'),
(1799094209644891, 0, NULL, 32.5126311174604e0, 34.69e0, 'keyless'),
(1799094209644891, 0, NULL, 27.317242200829053e0, 24.81e0, 'keyless'),
(1799094209644891, 0, NULL, 28.881871874896724e0, 29.41e0, 'keyless'),
(1799094209644891, 0, NULL, 25.36812812591227e0, 27.13e0, 'keyless'),
(1799094209644891, 0, NULL, 20.52287807058474e0, 18.83e0, 'keyless'),
(1799094209644891, 0, NULL, 19.244528049359445e0, 19.34e0, 'keyless'),
(1799094209644891, 0, NULL, 30.87635856250027e0, 36.68e0, 'keyless'),
(1799094209644891, 0, NULL, 29.693359411966462e0, 27.97e0, 'keyless'),
(1799094209644891, 0, NULL, 35.31562180489931e0, 37.12e0, 'keyless'),
(1799094209644891, 1, NULL, 33.31056212569014e0, 32.48e0, 'keyless'),
(1799094209644891, 0, NULL, 29.204734924074362e0, 31.15e0, 'keyless'),
(1799094209644891, 1, NULL, 38.369021878400495e0, 37.53e0, 'keyless'),
(1799094209644891, 1, NULL, 29.1916324767702e0, 30.88e0, 'keyless'),
(1799094209644891, 0, NULL, 27.620321783221872e0, 32.84e0, 'keyless'),
(1799094209644891, 0, NULL, 31.715024530847387e0, 29.56e0, 'keyless'),
(1799094209644891, 0, NULL, 26.693764466816486e0, 25.19e0, 'keyless'),
(1799094209644891, 1, NULL, 23.854806403567608e0, 22.15e0, 'keyless'),
(1799094209644891, 0, NULL, 24.317290554992034e0, 22.98e0, 'keyless'),
(1799094209644891, 0, NULL, 30.526868544429888e0, 32.8e0, 'keyless'),
(1799094209644891, 0, NULL, 34.617744421708906e0, 33.46e0, 'keyless'),
(1799094209644891, 0, NULL, 33.32875657891843e0, 34.53e0, 'keyless'),
(1799094209644891, 0, NULL, 28.213604997833446e0, 28.53e0, 'keyless'),
(1799094209644891, 0, NULL, 37.01413173205621e0, 37.5e0, 'keyless'),
(1799094209644891, 0, NULL, 26.5531058133978e0, 27.7e0, 'keyless'),
(1799094209644891, 1, NULL, 30.90999097249039e0, 27.06e0, 'keyless'),
(1799094209644891, 0, NULL, 24.863741531460533e0, 24.41e0, 'keyless'),
(1799094209644891, 0, NULL, 23.482256967112733e0, 21.96e0, 'keyless'),
(1799094209644891, 0, NULL, 26.443289978975724e0, 24.94e0, 'keyless'),
(1799094172572060, 1, 12, 22.58222222222222e0, 16.21e0, 'tree'),
(1799094172572060, 1, 15, 31.9425e0, 30.88e0, 'tree'),
(1799094172572060, 1, 21, 22.58222222222222e0, 17.18e0, 'tree'),
(1799094172572060, 1, 22, 22.58222222222222e0, 26.14e0, 'tree'),
(1799094172572060, 1, 31, 31.9425e0, 32.41e0, 'tree'),
(1799094172572060, 1, 40, 25.580833333333334e0, 26.13e0, 'tree'),
(1799094172572060, 1, 41, 28.73e0, 30.13e0, 'tree'),
(1799094172572060, 1, 50, 31.9425e0, 33.38e0, 'tree'),
(1799094172572060, 1, 59, 22.58222222222222e0, 21.01e0, 'tree'),
(1799094172572060, 1, 60, 22.58222222222222e0, 22.67e0, 'tree'),
(1799094186050341, 0, 1, 29.955817068521288e0, 33.07e0, 'robust'),
(1799094186050341, 0, 2, 25.062164525893298e0, 27.53e0, 'robust'),
(1799094186050341, 0, 3, 22.203703204845525e0, 23.29e0, 'robust'),
(1799094186050341, 0, 4, 22.202349717548593e0, 22.07e0, 'robust'),
(1799094186050341, 0, 5, 33.814258822870244e0, 33.61e0, 'robust'),
(1799094186050341, 0, 6, 33.73737091532532e0, 32.39e0, 'robust'),
(1799094186050341, 0, 7, 31.34667167043311e0, 30.19e0, 'robust'),
(1799094186050341, 0, 8, 29.416429291573994e0, 31.96e0, 'robust'),
(1799094186050341, 1, 9, 29.632441622520666e0, 27.38e0, 'robust'),
(1799094186050341, 0, 10, 40.012548054142314e0, 36.73e0, 'robust'),
(1799094186050341, 0, 11, 31.54100189116625e0, 31.8e0, 'robust'),
(1799094186050341, 1, 12, 25.350297197746634e0, 16.21e0, 'robust'),
(1799094186050341, 0, 13, 33.224000584742654e0, 31.12e0, 'robust'),
(1799094186050341, 0, 14, 24.646121868717266e0, 18.28e0, 'robust'),
(1799094186050341, 1, 15, 31.814988725614135e0, 30.88e0, 'robust'),
(1799094186050341, 0, 16, 22.462586699667426e0, 22.16e0, 'robust'),
(1799094186050341, 0, 17, 27.94187520129034e0, 32.48e0, 'robust'),
(1799094186050341, 0, 18, 27.708622797310618e0, 27.5e0, 'robust'),
(1799094186050341, 0, 19, 25.342782957080306e0, 22.01e0, 'robust'),
(1799094186050341, 0, 20, 26.253172048083528e0, 26.55e0, 'robust'),
(1799094186050341, 1, 21, 24.32747548948406e0, 17.18e0, 'robust'),
(1799094186050341, 1, 22, 22.18633503895722e0, 26.14e0, 'robust'),
(1799094186050341, 0, 23, 29.785267665419926e0, 30.99e0, 'robust'),
(1799094186050341, 0, 24, 29.568221042528997e0, 32.5e0, 'robust'),
(1799094186050341, 0, 25, 29.53180465552513e0, 29.82e0, 'robust'),
(1799094186050341, 0, 26, 24.960424266228475e0, 25.39e0, 'robust'),
(1799094186050341, 0, 27, 34.80279301671933e0, 34.77e0, 'robust'),
(1799094186050341, 0, 28, 32.89063118786059e0, 36.65e0, 'robust'),
(1799094186050341, 0, 29, 34.52882945259521e0, 35.24e0, 'robust'),
(1799094186050341, 0, 30, 29.746925887715893e0, 27.28e0, 'robust'),
(1799094186050341, 1, 31, 28.876906158523994e0, 32.41e0, 'robust'),
(1799094186050341, 0, 32, 25.702196057780014e0, 24.45e0, 'robust'),
(1799094186050341, 0, 33, 25.212933334451634e0, 26.85e0, 'robust'),
(1799094186050341, 0, 34, 27.953528764697904e0, 29.02e0, 'robust'),
(1799094186050341, 0, 35, 26.545398922982997e0, 24.45e0, 'robust'),
(1799094186050341, 0, 36, 26.390590575643408e0, 25.78e0, 'robust'),
(1799094186050341, 0, 37, 29.80033827556176e0, 28.84e0, 'robust'),
(1799094186050341, 0, 38, 31.543602580053463e0, 30.94e0, 'robust'),
(1799094186050341, 0, 39, 33.30811984729627e0, 36.01e0, 'robust'),
(1799094186050341, 1, 40, 24.79344268921748e0, 26.13e0, 'robust'),
(1799094186050341, 1, 41, 28.49337373861095e0, 30.13e0, 'robust'),
(1799094186050341, 0, 42, 26.715110353622254e0, 29.33e0, 'robust'),
(1799094186050341, 0, 43, 27.811044291656877e0, 27.02e0, 'robust'),
(1799094186050341, 0, 44, 25.307600485289726e0, 23.84e0, 'robust'),
(1799094186050341, 0, 45, 27.719249821249047e0, 25.62e0, 'robust'),
(1799094186050341, 0, 46, 33.09393907678312e0, 34.64e0, 'robust'),
(1799094186050341, 0, 47, 23.237551770199754e0, 23.38e0, 'robust'),
(1799094186050341, 0, 48, 28.93696070528026e0, 27.04e0, 'robust'),
(1799094186050341, 0, 49, 22.623116779025867e0, 24.78e0, 'robust'),
(1799094186050341, 1, 50, 31.395932877426198e0, 33.38e0, 'robust'),
(1799094186050341, 0, 51, 28.902959569067995e0, 30.94e0, 'robust'),
(1799094186050341, 0, 52, 26.569472302530684e0, 25.21e0, 'robust'),
(1799094186050341, 0, 53, 32.06566052716283e0, 33.01e0, 'robust'),
(1799094186050341, 0, 54, 23.24884826389515e0, 22.2e0, 'robust'),
(1799094186050341, 0, 55, 24.3797546696829e0, 25.98e0, 'robust'),
(1799094186050341, 0, 56, 22.376907891601007e0, 20.23e0, 'robust'),
(1799094186050341, 0, 57, 26.619277682691717e0, 25.28e0, 'robust'),
(1799094186050341, 0, 58, 38.47897432725361e0, 38.22e0, 'robust'),
(1799094186050341, 1, 59, 24.519879227169383e0, 21.01e0, 'robust'),
(1799094186050341, 1, 60, 22.616590775953334e0, 22.67e0, 'robust'),
(1799094181848318, 0, 1, 30.670734102676732e0, 33.07e0, 'kernel'),
(1799094181848318, 0, 2, 25.83662690724869e0, 27.53e0, 'kernel'),
(1799094181848318, 0, 3, 24.433556062044286e0, 23.29e0, 'kernel'),
(1799094181848318, 0, 4, 24.306013560498055e0, 22.07e0, 'kernel'),
(1799094181848318, 0, 5, 32.5313581860705e0, 33.61e0, 'kernel'),
(1799094181848318, 0, 6, 33.00120186832465e0, 32.39e0, 'kernel'),
(1799094181848318, 0, 7, 30.479711426556467e0, 30.19e0, 'kernel'),
(1799094181848318, 0, 8, 32.1087412978347e0, 31.96e0, 'kernel'),
(1799094181848318, 1, 9, 29.44297358956506e0, 27.38e0, 'kernel'),
(1799094181848318, 0, 10, 33.51536868848777e0, 36.73e0, 'kernel'),
(1799094181848318, 0, 11, 33.103896822381984e0, 31.8e0, 'kernel'),
(1799094181848318, 1, 12, 23.383502797003253e0, 16.21e0, 'kernel'),
(1799094181848318, 0, 13, 33.51987119606096e0, 31.12e0, 'kernel'),
(1799094181848318, 0, 14, 23.164373285063114e0, 18.28e0, 'kernel'),
(1799094181848318, 1, 15, 32.27513859508956e0, 30.88e0, 'kernel'),
(1799094181848318, 0, 16, 23.383522059451273e0, 22.16e0, 'kernel'),
(1799094181848318, 0, 17, 28.472659118749398e0, 32.48e0, 'kernel'),
(1799094181848318, 0, 18, 28.864777012349286e0, 27.5e0, 'kernel'),
(1799094181848318, 0, 19, 24.62907454435924e0, 22.01e0, 'kernel'),
(1799094181848318, 0, 20, 26.524711833198545e0, 26.55e0, 'kernel'),
(1799094181848318, 1, 21, 23.318719391876208e0, 17.18e0, 'kernel'),
(1799094181848318, 1, 22, 23.31867453617541e0, 26.14e0, 'kernel'),
(1799094181848318, 0, 23, 30.907732755421694e0, 30.99e0, 'kernel'),
(1799094181848318, 0, 24, 30.420797524078047e0, 32.5e0, 'kernel'),
(1799094181848318, 0, 25, 29.741482498759026e0, 29.82e0, 'kernel'),
(1799094181848318, 0, 26, 25.808311640727112e0, 25.39e0, 'kernel'),
(1799094181848318, 0, 27, 34.27867161040879e0, 34.77e0, 'kernel'),
(1799094181848318, 0, 28, 34.24976433784435e0, 36.65e0, 'kernel'),
(1799094181848318, 0, 29, 30.754265465347295e0, 35.24e0, 'kernel'),
(1799094181848318, 0, 30, 30.058130883088747e0, 27.28e0, 'kernel'),
(1799094181848318, 1, 31, 30.704140315544553e0, 32.41e0, 'kernel'),
(1799094181848318, 0, 32, 26.03865509941461e0, 24.45e0, 'kernel'),
(1799094181848318, 0, 33, 24.450349817562937e0, 26.85e0, 'kernel'),
(1799094181848318, 0, 34, 27.724456712886823e0, 29.02e0, 'kernel'),
(1799094181848318, 0, 35, 27.847140284535165e0, 24.45e0, 'kernel'),
(1799094181848318, 0, 36, 25.53293179416054e0, 25.78e0, 'kernel'),
(1799094181848318, 0, 37, 27.359851013712287e0, 28.84e0, 'kernel'),
(1799094181848318, 0, 38, 33.33947755806112e0, 30.94e0, 'kernel'),
(1799094181848318, 0, 39, 33.60895924333125e0, 36.01e0, 'kernel'),
(1799094181848318, 1, 40, 26.124476837373926e0, 26.13e0, 'kernel'),
(1799094181848318, 1, 41, 28.658028789689148e0, 30.13e0, 'kernel'),
(1799094181848318, 0, 42, 25.905959057785523e0, 29.33e0, 'kernel'),
(1799094181848318, 0, 43, 29.072026864252923e0, 27.02e0, 'kernel'),
(1799094181848318, 0, 44, 26.097539131084087e0, 23.84e0, 'kernel'),
(1799094181848318, 0, 45, 26.627632412140564e0, 25.62e0, 'kernel'),
(1799094181848318, 0, 46, 33.06252606309576e0, 34.64e0, 'kernel'),
(1799094181848318, 0, 47, 25.301024154925187e0, 23.38e0, 'kernel'),
(1799094181848318, 0, 48, 29.76561214700822e0, 27.04e0, 'kernel'),
(1799094181848318, 0, 49, 24.745038345335466e0, 24.78e0, 'kernel'),
(1799094181848318, 1, 50, 32.529663398636536e0, 33.38e0, 'kernel'),
(1799094181848318, 0, 51, 28.390619361800027e0, 30.94e0, 'kernel'),
(1799094181848318, 0, 52, 25.29263695701646e0, 25.21e0, 'kernel'),
(1799094181848318, 0, 53, 32.762264560873724e0, 33.01e0, 'kernel'),
(1799094181848318, 0, 54, 24.599871389537384e0, 22.2e0, 'kernel'),
(1799094181848318, 0, 55, 26.20181538952082e0, 25.98e0, 'kernel'),
(1799094181848318, 0, 56, 24.71367536713681e0, 20.23e0, 'kernel'),
(1799094181848318, 0, 57, 27.680972299268262e0, 25.28e0, 'kernel'),
(1799094181848318, 0, 58, 32.08115260107856e0, 38.22e0, 'kernel'),
(1799094181848318, 1, 59, 25.21652632152221e0, 21.01e0, 'kernel'),
(1799094181848318, 1, 60, 24.651763501308253e0, 22.67e0, 'kernel'),
(1799094191598916, 0, 3, 22.420883189213853e0, 23.29e0, 'automatic'),
(1799094191598916, 0, 4, 22.2297625430553e0, 22.07e0, 'automatic'),
(1799094191598916, 0, 5, 33.64586220525549e0, 33.61e0, 'automatic'),
(1799094191598916, 0, 6, 33.54306833567912e0, 32.39e0, 'automatic'),
(1799094191598916, 0, 7, 30.81721074507177e0, 30.19e0, 'automatic'),
(1799094191598916, 0, 8, 31.84941418658905e0, 31.96e0, 'automatic'),
(1799094191598916, 1, 9, 29.09980992461512e0, 27.38e0, 'automatic'),
(1799094191598916, 0, 10, 36.402039890212656e0, 36.73e0, 'automatic'),
(1799094191598916, 0, 11, 32.215678050326765e0, 31.8e0, 'automatic'),
(1799094191598916, 1, 12, 18.102501341264666e0, 16.21e0, 'automatic'),
(1799094191598916, 0, 13, 33.70520417670403e0, 31.12e0, 'automatic'),
(1799094191598916, 0, 14, 18.47874858451797e0, 18.28e0, 'automatic'),
(1799094191598916, 1, 15, 31.435016140091e0, 30.88e0, 'automatic'),
(1799094191598916, 0, 16, 23.05622426732524e0, 22.16e0, 'automatic'),
(1799094191598916, 0, 17, 27.600812135791326e0, 32.48e0, 'automatic'),
(1799094191598916, 0, 18, 26.27201291780097e0, 27.5e0, 'automatic'),
(1799094191598916, 0, 19, 22.691418625019192e0, 22.01e0, 'automatic'),
(1799094191598916, 0, 20, 26.77739747235109e0, 26.55e0, 'automatic'),
(1799094191598916, 1, 21, 19.267666599473483e0, 17.18e0, 'automatic'),
(1799094191598916, 1, 22, 24.282876646509028e0, 26.14e0, 'automatic'),
(1799094191598916, 0, 23, 30.358881459607563e0, 30.99e0, 'automatic'),
(1799094191598916, 0, 24, 31.242792186115366e0, 32.5e0, 'automatic'),
(1799094191598916, 0, 25, 30.007580902750796e0, 29.82e0, 'automatic'),
(1799094191598916, 0, 26, 24.955378800309372e0, 25.39e0, 'automatic'),
(1799094191598916, 0, 27, 34.70243295924987e0, 34.77e0, 'automatic'),
(1799094191598916, 0, 28, 35.84395157917321e0, 36.65e0, 'automatic'),
(1799094191598916, 0, 29, 34.8067757313848e0, 35.24e0, 'automatic'),
(1799094191598916, 0, 30, 29.15919648912298e0, 27.28e0, 'automatic'),
(1799094191598916, 1, 31, 31.262827932348525e0, 32.41e0, 'automatic'),
(1799094191598916, 0, 32, 26.369033872750162e0, 24.45e0, 'automatic'),
(1799094191598916, 0, 33, 26.602023768381116e0, 26.85e0, 'automatic'),
(1799094191598916, 0, 34, 26.520825229902282e0, 29.02e0, 'automatic'),
(1799094191598916, 0, 35, 26.07848891571428e0, 24.45e0, 'automatic'),
(1799094191598916, 0, 36, 25.175149536903646e0, 25.78e0, 'automatic'),
(1799094191598916, 0, 37, 29.16067307861134e0, 28.84e0, 'automatic'),
(1799094191598916, 0, 38, 31.861459555598397e0, 30.94e0, 'automatic'),
(1799094191598916, 0, 39, 35.28303268552083e0, 36.01e0, 'automatic'),
(1799094191598916, 1, 40, 26.523927730753766e0, 26.13e0, 'automatic'),
(1799094191598916, 1, 41, 29.02759435579028e0, 30.13e0, 'automatic'),
(1799094191598916, 0, 42, 28.565431212977163e0, 29.33e0, 'automatic'),
(1799094191598916, 0, 43, 27.9561217610227e0, 27.02e0, 'automatic'),
(1799094191598916, 0, 44, 25.758007992962327e0, 23.84e0, 'automatic'),
(1799094191598916, 0, 45, 27.14474777085746e0, 25.62e0, 'automatic'),
(1799094191598916, 0, 46, 33.78241987181088e0, 34.64e0, 'automatic'),
(1799094191598916, 0, 47, 23.791183070739688e0, 23.38e0, 'automatic'),
(1799094191598916, 0, 48, 27.852393603912322e0, 27.04e0, 'automatic'),
(1799094191598916, 0, 49, 23.310397810065755e0, 24.78e0, 'automatic'),
(1799094191598916, 1, 50, 34.39046634761938e0, 33.38e0, 'automatic'),
(1799094191598916, 0, 51, 27.62736919085417e0, 30.94e0, 'automatic'),
(1799094191598916, 0, 52, 25.800497883545248e0, 25.21e0, 'automatic'),
(1799094191598916, 0, 53, 32.76067162955329e0, 33.01e0, 'automatic'),
(1799094191598916, 0, 54, 23.0235637781633e0, 22.2e0, 'automatic'),
(1799094191598916, 0, 55, 26.47310007042669e0, 25.98e0, 'automatic'),
(1799094191598916, 0, 56, 22.26285777999626e0, 20.23e0, 'automatic'),
(1799094191598916, 0, 57, 25.12946330313076e0, 25.28e0, 'automatic'),
(1799094191598916, 0, 58, 36.768359193972145e0, 38.22e0, 'automatic'),
(1799094191598916, 1, 59, 22.079672071039738e0, 21.01e0, 'automatic'),
(1799094191598916, 1, 60, 22.703989422934463e0, 22.67e0, 'automatic')) AS v (c0, c1, c2, c3, c4, c5);
-- next
CREATE TABLE lake.regsql.metric_history (
   model varchar COMMENT 'The model''s name.',
   version integer COMMENT 'The model''s version, counted from 1.',
   dataset varchar COMMENT 'The scored table, with its schema unless that is the default one.',
   split varchar COMMENT 'train, test or unlabelled for rows written by fit; apply for rows written by predict and evaluate.',
   n bigint COMMENT 'The number of rows with both a prediction and an actual value.',
   rmse double COMMENT 'The root mean squared error, in the target''s units.',
   mae double COMMENT 'The mean absolute error, in the target''s units.',
   r2 double COMMENT '1 - SSE / SST on these rows. It can be negative, and is NULL when the actual values are all equal.',
   bias double COMMENT 'The mean error; above zero means that predictions are too high.',
   mape_pct double COMMENT 'The mean of abs_error_pct.',
   n_mape bigint COMMENT 'The number of rows behind mape_pct, which are those whose actual value is not 0.',
   max_abs_error double COMMENT 'The largest error, in the target''s units.',
   run_id bigint COMMENT 'The run. Later runs have larger ids.',
   recorded_at timestamp(6) COMMENT 'When the metrics were recorded, in UTC.'
)
WITH (
   format = 'PARQUET',
   format_version = 2
);
-- next
INSERT INTO regsql.metric_history SELECT CAST(c0 AS varchar), CAST(c1 AS integer), CAST(c2 AS varchar), CAST(c3 AS varchar), CAST(c4 AS bigint), CAST(c5 AS double), CAST(c6 AS double), CAST(c7 AS double), CAST(c8 AS double), CAST(c9 AS double), CAST(c10 AS bigint), CAST(c11 AS double), CAST(c12 AS bigint), CAST(c13 AS timestamp(6)) FROM (VALUES
('gated', 1, 'numbered', 'train', 42, 151.8432914957888e0, 87.3505882632439e0, -0.4743455469965894e0, -86.2007142857143e0, 33.72058294749237e0, 42, 335.9828652432995e0, 1799094217035749, TIMESTAMP '2027-01-04 20:23:41.629720'),
('gated', 1, 'numbered', 'test', 14, 1.8280052573738537e0, 1.581518526354411e0, 0.8605248140152961e0, -0.3049555796737966e0, 5.591822113300937e0, 14, 3.6432826364660116e0, 1799094217035749, TIMESTAMP '2027-01-04 20:23:41.629732'),
('tree', 1, 'sales', 'test', 11, 2.8986602569243862e0, 2.114444444444444e0, 0.7339773227239405e0, 0.7508585858585852e0, 10.28223880204823e0, 11, 6.37222222222222e0, 1799094170316239, TIMESTAMP '2027-01-04 20:22:53.395444'),
('keyless', 1, 'keyless', 'train', 44, 2.1505766346031363e0, 1.7603916769128332e0, 0.8010169015860013e0, 1.6148698540002277e-16, 5.942880454127265e0, 44, 5.803641437499731e0, 1799094208846777, TIMESTAMP '2027-01-04 20:23:30.585342'),
('keyless', 1, 'keyless', 'test', 12, 2.0616233277183533e0, 1.8812507362712572e0, 0.8435180555573332e0, 0.972326771147031e0, 6.756506486188797e0, 12, 3.8499909724903922e0, 1799094208846777, TIMESTAMP '2027-01-04 20:23:30.585354'),
('logged', 1, 'sales', 'train', 45, 1.779617712273933e0, 1.4510047490905646e0, 0.8928441325773809e0, 0.0009348587597091611e0, 5.271645866286825e0, 45, 5.483829350324388e0, 1799094228093334, TIMESTAMP '2027-01-04 20:23:50.233714'),
('logged', 1, 'sales', 'test', 15, 1.7454693009482944e0, 1.3560147526050703e0, 0.7544476925240146e0, 0.36413467669648486e0, 5.092549710497853e0, 15, 3.922468619837314e0, 1799094228093334, TIMESTAMP '2027-01-04 20:23:50.233725'),
('history', 1, 'sales', 'train', 48, 1.7739553316187227e0, 1.519325458229191e0, 0.8679286578113908e0, 7.401486830834377e-17, 5.610450692836218e0, 48, 3.4134122328394483e0, 1799094165267398, TIMESTAMP '2027-01-04 20:22:47.984930'),
('history', 1, 'sales', 'test', 12, 2.8444723633946514e0, 2.3866497150717327e0, 0.7255502544431387e0, -1.1545306781706122e0, 9.006042775592991e0, 12, 4.983466645153406e0, 1799094165267398, TIMESTAMP '2027-01-04 20:22:47.984943'),
('boosted', 1, 'sales', 'train', 49, 3.6232830681250032e0, 2.9975849892873465e0, 0.4153624087015192e0, -2.478458182450799e-09, 10.972201670184479e0, 49, 8.521588596587414e0, 1799094176549254, TIMESTAMP '2027-01-04 20:22:58.356443'),
('boosted', 1, 'sales', 'test', 11, 5.048138505488624e0, 3.7701915394540517e0, 0.1931616136803832e0, 2.3627032395501733e0, 18.63032054239147e0, 11, 10.628319059801694e0, 1799094176549254, TIMESTAMP '2027-01-04 20:22:58.356455'),
('grouped', 1, 'sales', 'train', 49, 1.2639072326600183e0, 0.9181858728406429e0, 0.9288602056276312e0, 0.04099411789432154e0, 3.326236776352986e0, 49, 4.3634917850369135e0, 1799094159296367, TIMESTAMP '2027-01-04 20:22:42.048918'),
('grouped', 1, 'sales', 'test', 11, 1.819761247997293e0, 1.424297613434215e0, 0.8951537618357073e0, 0.4515532125875526e0, 6.469134699604035e0, 11, 4.195953095723361e0, 1799094159296367, TIMESTAMP '2027-01-04 20:22:42.048929'),
('logged', 2, 'sales', 'train', 45, 1.779617712273933e0, 1.4510047490905646e0, 0.8928441325773809e0, 0.0009348587597091611e0, 5.271645866286825e0, 45, 5.483829350324388e0, 1799094237462241, TIMESTAMP '2027-01-04 20:24:03.384839'),
('logged', 2, 'sales', 'test', 15, 1.7454693009482944e0, 1.3560147526050703e0, 0.7544476925240146e0, 0.36413467669648486e0, 5.092549710497853e0, 15, 3.922468619837314e0, 1799094237462241, TIMESTAMP '2027-01-04 20:24:03.384849'),
('logged', 2, 'offers', 'apply', 3, 6.4932110112373875e0, 4.7275492911802095e0, -62.242683854681694e0, -4.041725003107941e0, 14.499528296326567e0, 3, 10.987985983483274e0, 1799094237462241, TIMESTAMP '2027-01-04 20:24:03.384851'),
('keyless', 2, 'keyless', 'train', 44, 2.1505766346031363e0, 1.7603916769128332e0, 0.8010169015860013e0, 1.6148698540002277e-16, 5.942880454127265e0, 44, 5.803641437499731e0, 1799094203088205, TIMESTAMP '2027-01-04 20:23:26.502003'),
('keyless', 2, 'keyless', 'test', 12, 2.0616233277183533e0, 1.8812507362712572e0, 0.8435180555573332e0, 0.972326771147031e0, 6.756506486188797e0, 12, 3.8499909724903922e0, 1799094203088205, TIMESTAMP '2027-01-04 20:23:26.502015'),
('vendor', 1, 'sales', 'apply', 57, 23.181504310662483e0, 22.964035087719296e0, -19.613006668842402e0, -22.964035087719296e0, 83.21784767227395e0, 57, 30.849999999999998e0, 1799094195253970, TIMESTAMP '2027-01-04 20:23:16.658123'),
('gated', 1, 'numbered', 'train', 42, 2.1040024078918402e0, 1.7439535063240825e0, 0.8158923804041103e0, -1.691768418476429e-16, 5.819096325152347e0, 42, 5.529476091190819e0, 1799094213001206, TIMESTAMP '2027-01-04 20:23:34.683798'),
('gated', 1, 'numbered', 'test', 14, 1.8280052573738537e0, 1.581518526354411e0, 0.8605248140152961e0, -0.3049555796737966e0, 5.591822113300937e0, 14, 3.6432826364660116e0, 1799094213001206, TIMESTAMP '2027-01-04 20:23:34.683808'),
('leaky', 1, 'leaky', 'train', 40, 7.944109290391273e-16, 1.7763568394002506e-16, 1.0e0, 0.0e0, 6.78397470363137e-16, 40, 3.552713678800501e-15, 1799094224291114, TIMESTAMP '2027-01-04 20:23:46.083799'),
('kernel', 1, 'sales', 'train', 49, 2.346154995465857e0, 1.8814485533209742e0, 0.7548704844413625e0, 0.09239882270520827e0, 6.840672628192449e0, 49, 6.138847398921442e0, 1799094180550053, TIMESTAMP '2027-01-04 20:23:02.718766'),
('kernel', 1, 'sales', 'test', 11, 3.4473596862624354e0, 2.7103309380859057e0, 0.6237320518140289e0, 1.4639643703440106e0, 13.119245579452034e0, 11, 7.173502797003252e0, 1799094180550053, TIMESTAMP '2027-01-04 20:23:02.718778'),
('automatic', 1, 'sales', 'train', 47, 1.3603480737944809e0, 0.9948715545310604e0, 0.9193548871233647e0, 0.0e0, 3.5739048760020604e0, 47, 4.879187864208671e0, 1799094189738615, TIMESTAMP '2027-01-04 20:23:12.863765'),
('automatic', 1, 'sales', 'test', 11, 1.3316935995613932e0, 1.1699773311948887e0, 0.9438522118326658e0, 0.42330441022176823e0, 5.089459551363946e0, 11, 2.087666599473483e0, 1799094189738615, TIMESTAMP '2027-01-04 20:23:12.863777'),
('keyless', 1, 'keyless', 'train', 44, 2.1505766346031363e0, 1.7603916769128332e0, 0.8010169015860013e0, 1.6148698540002277e-16, 5.942880454127265e0, 44, 5.803641437499731e0, 1799094199009188, TIMESTAMP '2027-01-04 20:23:20.930526'),
('keyless', 1, 'keyless', 'test', 12, 2.0616233277183533e0, 1.8812507362712572e0, 0.8435180555573332e0, 0.972326771147031e0, 6.756506486188797e0, 12, 3.8499909724903922e0, 1799094199009188, TIMESTAMP '2027-01-04 20:23:20.930539'),
('logged', 1, 'sales', 'train', 45, 1.779617712273933e0, 1.4510047490905646e0, 0.8928441325773809e0, 0.0009348587597091611e0, 5.271645866286825e0, 45, 5.483829350324388e0, 1799094151276562, TIMESTAMP '2027-01-04 20:22:36.698690'),
('logged', 1, 'sales', 'test', 15, 1.7454693009482944e0, 1.3560147526050703e0, 0.7544476925240146e0, 0.36413467669648486e0, 5.092549710497853e0, 15, 3.922468619837314e0, 1799094151276562, TIMESTAMP '2027-01-04 20:22:36.698701'),
('robust', 1, 'sales', 'train', 49, 2.0496556229392433e0, 1.6111322241269328e0, 0.8129128307036866e0, -0.02470384960681897e0, 5.89359832722919e0, 49, 6.366121868717265e0, 1799094184872026, TIMESTAMP '2027-01-04 20:23:07.008225'),
('robust', 1, 'sales', 'test', 11, 4.149664966525871e0, 3.2256819076223366e0, 0.4548072191941718e0, 0.9534239582930956e0, 15.336636819518382e0, 11, 9.140297197746634e0, 1799094184872026, TIMESTAMP '2027-01-04 20:23:07.008237'),
('grouped', 1, 'sales', 'train', 49, 1.2639072326600183e0, 0.9181858728406429e0, 0.9288602056276312e0, 0.04099411789432154e0, 3.326236776352986e0, 49, 4.3634917850369135e0, 1799094232236881, TIMESTAMP '2027-01-04 20:23:54.988289'),
('grouped', 1, 'sales', 'test', 11, 1.819761247997293e0, 1.424297613434215e0, 0.8951537618357073e0, 0.4515532125875526e0, 6.469134699604035e0, 11, 4.195953095723361e0, 1799094232236881, TIMESTAMP '2027-01-04 20:23:54.988306')) AS v (c0, c1, c2, c3, c4, c5, c6, c7, c8, c9, c10, c11, c12, c13);
-- next
CREATE TABLE lake.regsql.feature_rows (
   model varchar,
   version integer,
   run_id bigint,
   feature varchar,
   kind varchar,
   n_missing bigint,
   treatment varchar,
   importance double,
   used boolean
)
WITH (
   format = 'PARQUET',
   format_version = 2
);
-- next
INSERT INTO regsql.feature_rows SELECT CAST(c0 AS varchar), CAST(c1 AS integer), CAST(c2 AS bigint), CAST(c3 AS varchar), CAST(c4 AS varchar), CAST(c5 AS bigint), CAST(c6 AS varchar), CAST(c7 AS double), CAST(c8 AS boolean) FROM (VALUES
('gated', 2, 1799094217035749, 'x', 'number', 3, 'scaled; missing becomes 5.16487', 0.13509980116745623e0, TRUE),
('gated', 2, 1799094217035749, 'z', 'number', 0, 'scaled; missing becomes 2.13881', -0.036071775621508095e0, TRUE),
('grouped', 1, 1799094159296367, 'x', 'number', 3, 'scaled; missing becomes 5.1363', 5.268031841541893e0, TRUE),
('grouped', 1, 1799094159296367, 'z', 'number', 0, 'scaled; missing becomes 2.80939', 0.7711435051336939e0, TRUE),
('grouped', 1, 1799094159296367, 'flag', 'boolean', 0, 'scaled; missing becomes 0.306122', -0.005954683909509928e0, TRUE),
('keyless', 2, 1799094203088205, 'x', 'number', 3, 'scaled; missing becomes 4.88', 5.061776818112703e0, TRUE),
('keyless', 2, 1799094203088205, 'z', 'number', 0, 'scaled; missing becomes 2.1475', 0.4759620469148076e0, TRUE),
('leaky', 1, 1799094224291114, 'bill', 'number', 0, 'scaled; missing becomes 56.2033', 6.999633728163567e0, TRUE),
('leaky', 1, 1799094224291114, 'z', 'number', 0, 'scaled; missing becomes 2.73', 0.010087753879497842e0, TRUE),
('tree', 1, 1799094170316239, 'x', 'number', 3, 'scaled; missing becomes 5.1363', 4.273792583836311e0, TRUE),
('tree', 1, 1799094170316239, 'z', 'number', 0, 'scaled; missing becomes 2.80939', 0.08368274115250074e0, TRUE),
('tree', 1, 1799094170316239, 'team', 'text', 0, 'left out: it got no weight', NULL, FALSE),
('logged', 2, 1799094237462241, 'x', 'number', 3, 'logged; scaled; missing becomes 4.2366', 3.63223757899992e0, TRUE),
('logged', 2, 1799094237462241, 'z', 'number', 0, 'scaled; missing becomes 3.04511', 1.2676409245369127e0, TRUE),
('logged', 2, 1799094237462241, 'team', 'text', 0, '3 levels, a term each', 0.6966514360740435e0, TRUE),
('robust', 1, 1799094184872026, 'sorted_1', 'number', NULL, 'scaled', 1.4900421781500581e0, TRUE),
('robust', 1, 1799094184872026, 'r', 'number', 3, 'scaled; missing becomes 1.65868', 0.8139304125817164e0, TRUE),
('robust', 1, 1799094184872026, 'sorted_2', 'number', NULL, 'scaled', 0.006656700874844823e0, TRUE),
('robust', 1, 1799094184872026, 'flag', 'boolean', 0, 'scaled; missing becomes 0.306122', -0.2699463330708083e0, TRUE),
('robust', 1, 1799094184872026, 'x', 'number', 3, 'sorted into sorted_1 to sorted_2; missing becomes 5.1363', NULL, TRUE),
('robust', 1, 1799094184872026, 'z', 'number', 0, 'sorted into sorted_1 to sorted_2; missing becomes 2.80939', NULL, TRUE),
('logged', 1, 1799094151276562, 'x', 'number', 3, 'logged; scaled; missing becomes 4.2366', 3.63223757899992e0, TRUE),
('automatic', 1, 1799094189738615, 'x', 'number', 3, 'clipped to -8.375 to 19.24; scaled; missing becomes 5.15932', 5.52665389376978e0, TRUE),
('automatic', 1, 1799094189738615, 'team', 'text', 0, '3 levels, a term each', 1.0974069154005601e0, TRUE),
('automatic', 1, 1799094189738615, 'z', 'number', 0, 'clipped to -7.965 to 13.91; scaled; missing becomes 2.86489', 0.9000069166172011e0, TRUE),
('logged', 1, 1799094151276562, 'z', 'number', 0, 'scaled; missing becomes 3.04511', 1.2676409245369127e0, TRUE),
('logged', 1, 1799094151276562, 'team', 'text', 0, '3 levels, a term each', 0.6966514360740435e0, TRUE),
('gated', 1, 1799094213001206, 'x', 'number', 3, 'scaled; missing becomes 5.16487', 5.438406808718424e0, TRUE),
('gated', 1, 1799094213001206, 'z', 'number', 0, 'scaled; missing becomes 2.13881', 0.5290724062359586e0, TRUE),
('history', 1, 1799094165267398, 'x', 'number', 3, 'scaled; missing becomes 5.14609', 3.982326296300462e0, TRUE),
('history', 1, 1799094165267398, 'team', 'text', 0, '3 levels, a term each', 0.3812334484018969e0, TRUE),
('history', 1, 1799094165267398, 'day', 'time', 0, 'a trend in days since 1970; weekday: 7 levels, a term each', -0.21165127052543697e0, TRUE),
('kernel', 1, 1799094180550053, 'x', 'number', 3, 'scaled; missing becomes 5.1363', 3.281046809290647e0, TRUE),
('kernel', 1, 1799094180550053, 'price', 'number', 0, 'scaled; missing becomes 1,310.5', 0.11046005035156004e0, TRUE),
('boosted', 1, 1799094176549254, 'x', 'number', 3, 'scaled; missing becomes 5.1363', 1.2116024869734723e0, TRUE),
('boosted', 1, 1799094176549254, 'z', 'number', 0, 'scaled; missing becomes 2.80939', 0.0e0, TRUE),
('boosted', 1, 1799094176549254, 'team', 'text', 0, 'left out: it got no weight', NULL, FALSE),
('keyless', 1, 1799094199009188, 'x', 'number', 3, 'scaled; missing becomes 4.88', 5.061776818112703e0, TRUE),
('keyless', 1, 1799094199009188, 'z', 'number', 0, 'scaled; missing becomes 2.1475', 0.4759620469148076e0, TRUE)) AS v (c0, c1, c2, c3, c4, c5, c6, c7, c8);
-- next
CREATE TABLE lake.regsql.coefficient_rows (
   model varchar,
   version integer,
   run_id bigint,
   segment varchar,
   position integer,
   term varchar,
   weight double,
   estimate double,
   std_error double,
   t_value double,
   p_value double,
   lower_bound double,
   upper_bound double,
   scale varchar
)
WITH (
   format = 'PARQUET',
   format_version = 2
);
-- next
INSERT INTO regsql.coefficient_rows SELECT CAST(c0 AS varchar), CAST(c1 AS integer), CAST(c2 AS bigint), CAST(c3 AS varchar), CAST(c4 AS integer), CAST(c5 AS varchar), CAST(c6 AS double), CAST(c7 AS double), CAST(c8 AS double), CAST(c9 AS double), CAST(c10 AS double), CAST(c11 AS double), CAST(c12 AS double), CAST(c13 AS varchar) FROM (VALUES
('keyless', 2, 1799094203088205, NULL, 0, '(intercept)', 0.12996171292755265e0, 21.077729011828456e0, NULL, NULL, NULL, NULL, NULL, 'linear'),
('keyless', 2, 1799094203088205, NULL, 1, 'x', 1.0329675393086624e0, 2.0659350786173247e0, NULL, NULL, NULL, NULL, NULL, 'linear'),
('keyless', 2, 1799094203088205, NULL, 2, 'z', -0.4718893883012171e0, -0.9437787766024343e0, NULL, NULL, NULL, NULL, NULL, 'linear'),
('automatic', 1, 1799094189738615, NULL, 0, '(intercept)', -0.15594354102626687e0, 20.205375038333507e0, NULL, NULL, NULL, NULL, NULL, 'linear'),
('automatic', 1, 1799094189738615, NULL, 1, 'x', 0.9826556303845961e0, 1.9653112607691923e0, NULL, NULL, NULL, NULL, NULL, 'linear'),
('automatic', 1, 1799094189738615, NULL, 2, 'z', -0.4426175843807561e0, -0.8852351687615122e0, NULL, NULL, NULL, NULL, NULL, 'linear'),
('automatic', 1, 1799094189738615, NULL, 3, 'team=O''Neil', -0.0e0, 0.0e0, NULL, NULL, NULL, NULL, NULL, 'linear'),
('automatic', 1, 1799094189738615, NULL, 4, 'team=api', -0.0e0, 0.0e0, NULL, NULL, NULL, NULL, NULL, 'linear'),
('automatic', 1, 1799094189738615, NULL, 5, 'team=web', 0.5926919423652481e0, 2.3707677694609925e0, NULL, NULL, NULL, NULL, NULL, 'linear'),
('gated', 1, 1799094213001206, NULL, 0, '(intercept)', 0.05000295288120856e0, 20.40741444917657e0, 1.0716970267628974e0, 19.042148983857835e0, 2.378946482615161e-21, 18.239702604112864e0, 22.575126294240278e0, 'linear'),
('gated', 1, 1799094213001206, NULL, 1, 'x', 1.0673265604481776e0, 2.1346531208963553e0, 0.17337677748843666e0, 12.312220539678249e0, 5.181148785264604e-15, 1.7839654873252606e0, 2.48534075446745e0, 'linear'),
('gated', 1, 1799094213001206, NULL, 2, 'z', -0.4701670605333786e0, -0.9403341210667572e0, 0.21677319012483048e0, -4.337870935632117e0, 9.845665899609023e-05, -1.3787992844396542e0, -0.5018689576938602e0, 'linear'),
('keyless', 1, 1799094199009188, NULL, 0, '(intercept)', 0.12996171292755265e0, 21.077729011828456e0, NULL, NULL, NULL, NULL, NULL, 'linear'),
('keyless', 1, 1799094199009188, NULL, 1, 'x', 1.0329675393086624e0, 2.0659350786173247e0, NULL, NULL, NULL, NULL, NULL, 'linear'),
('keyless', 1, 1799094199009188, NULL, 2, 'z', -0.4718893883012171e0, -0.9437787766024343e0, NULL, NULL, NULL, NULL, NULL, 'linear'),
('robust', 1, 1799094184872026, NULL, 0, '(intercept)', -0.03657557323645444e0, 17.63698675014692e0, NULL, NULL, NULL, NULL, NULL, 'linear'),
('robust', 1, 1799094184872026, NULL, 1, 'sorted_1', 0.6889568275751076e0, 1.3779136551502151e0, NULL, NULL, NULL, NULL, NULL, 'linear'),
('robust', 1, 1799094184872026, NULL, 2, 'sorted_2', 0.00477605057686992e0, 0.00955210115373984e0, NULL, NULL, NULL, NULL, NULL, 'linear'),
('robust', 1, 1799094184872026, NULL, 3, 'flag', 0.12017136635153358e0, 0.9613709308122687e0, NULL, NULL, NULL, NULL, NULL, 'linear'),
('robust', 1, 1799094184872026, NULL, 4, 'r', 0.481994695427666e0, 1.927978781710664e0, NULL, NULL, NULL, NULL, NULL, 'linear'),
('leaky', 1, 1799094224291114, NULL, 0, '(intercept)', -0.003124999999999984e0, 1.768336695365109e-15, 0.0e0, NULL, NULL, 1.768336695365109e-15, 1.768336695365109e-15, 'linear'),
('leaky', 1, 1799094224291114, NULL, 1, 'z', -0.0025000000000000937e0, -0.0050000000000001875e0, 0.0e0, NULL, NULL, -0.0050000000000001875e0, -0.0050000000000001875e0, 'linear'),
('leaky', 1, 1799094224291114, NULL, 2, 'bill', 1.0e0, 0.5e0, 0.0e0, NULL, NULL, 0.5e0, 0.5e0, 'linear'),
('logged', 2, 1799094237462241, NULL, 0, '(intercept)', -0.10434564187051773e0, 2.9681259920798126e0, 0.032274524279771885e0, 91.9649803774208e0, 3.5850000093951076e-48, 2.9028967453241235e0, 3.033355238835502e0, 'log'),
('logged', 2, 1799094237462241, NULL, 1, 'ln(x)', 0.5745692170174467e0, 0.28728460850872334e0, 0.016342255683142036e0, 17.579250629707975e0, 2.028811151742529e-20, 0.2542556777254321e0, 0.32031353929201456e0, 'log'),
('logged', 2, 1799094237462241, NULL, 2, 'z', -0.3003715074947391e0, -0.03754643843684239e0, 0.0068307794297570845e0, -5.496655077644282e0, 2.4062393191640046e-06, -0.05135195863893475e0, -0.02374091823475003e0, 'log'),
('logged', 2, 1799094237462241, NULL, 4, 'team=api', 0.10847553340037845e0, 0.027118883350094613e0, 0.02429670375967901e0, 1.1161548339367366e0, 0.27101622064247266e0, -0.02198658668415453e0, 0.07622435338434376e0, 'log'),
('logged', 2, 1799094237462241, NULL, 5, 'team=web', 0.4706575237331002e0, 0.11766438093327505e0, 0.025377924287554626e0, 4.6364856163976285e0, 3.7412273086270116e-05, 0.06637368269864255e0, 0.16895507916790756e0, 'log'),
('history', 1, 1799094165267398, NULL, 0, '(intercept)', 0.027338558079719813e0, 56585.08824926618e0, NULL, NULL, NULL, NULL, NULL, 'linear'),
('grouped', 1, 1799094159296367, NULL, 0, '(intercept)', -0.24267699524667402e0, 20.862212904776904e0, 0.7625166225412094e0, 27.359682776816353e0, 1.1012259725396686e-29, 19.326425591238678e0, 22.39800021831513e0, 'linear'),
('grouped', 1, 1799094159296367, NULL, 1, 'x', 0.985950133879122e0, 1.971900267758244e0, 0.12442477096046395e0, 15.848132590775004e0, 4.953320338617151e-20, 1.7212959149060505e0, 2.2225046206104375e0, 'linear'),
('grouped', 1, 1799094159296367, NULL, 2, 'z', -0.4713678863736913e0, -0.9427357727473826e0, 0.17240490475064474e0, -5.468149378411795e0, 1.908546717176874e-06, -1.2899770756653357e0, -0.5954944698294296e0, 'linear'),
('grouped', 1, 1799094159296367, NULL, 3, 'flag', 0.06789254684366379e0, 0.5431403747493103e0, 0.5767326221236292e0, 0.9417542096879722e0, 0.3513469770641292e0, -0.6184587539480276e0, 1.7047395034466484e0, 'linear'),
('grouped', 1, 1799094159296367, 'O''Neil', 0, '(intercept)', -0.43345630821659553e0, 20.473939737699204e0, 0.7333939374612978e0, 27.916701641373525e0, 1.125069473670078e-13, 18.90096618363259e0, 22.04691329176582e0, 'linear'),
('grouped', 1, 1799094159296367, 'O''Neil', 1, 'x', 0.9917873482030939e0, 1.9835746964061878e0, 0.11737689516470823e0, 16.89919207372756e0, 1.041063112286373e-10, 1.731826294187798e0, 2.2353230986245776e0, 'linear'),
('grouped', 1, 1799094159296367, 'O''Neil', 2, 'z', -0.5210643751275152e0, -1.0421287502550305e0, 0.16596824457781e0, -6.279085212391066e0, 2.0252393139722618e-05, -1.3980952318426036e0, -0.6861622686674573e0, 'linear'),
('grouped', 1, 1799094159296367, 'O''Neil', 3, 'flag', 0.0003738990842829473e0, 0.0029911926742635783e0, 0.8447376599199079e0, 0.003540972323344957e0, 0.9972246809443267e0, -1.808790895104792e0, 1.8147732804533192e0, 'linear'),
('grouped', 1, 1799094159296367, 'api', 0, '(intercept)', -0.27420099392012565e0, 20.861986916272627e0, 1.7924497168717581e0, 11.638812916147879e0, 6.79264292936856e-08, 16.95657447661905e0, 24.767399355926205e0, 'linear'),
('grouped', 1, 1799094159296367, 'api', 1, 'x', 0.8398325875483041e0, 1.6796651750966083e0, 0.3006913897079861e0, 5.586010217079382e0, 0.0001187535660494887e0, 1.0245149174303798e0, 2.334815432762837e0, 'linear'),
('grouped', 1, 1799094159296367, 'api', 2, 'z', -0.221411329524244e0, -0.442822659048488e0, 0.4598751774566858e0, -0.9629192458212121e0, 0.35459145778884676e0, -1.4448045957366085e0, 0.5591592776396324e0, 'linear'),
('grouped', 1, 1799094159296367, 'api', 3, 'flag', -0.014324395145352317e0, -0.11459516116281854e0, 1.1698662334952097e0, -0.09795578150883331e0, 0.9235845790016795e0, -2.663514719696659e0, 2.4343243973710216e0, 'linear'),
('grouped', 1, 1799094159296367, 'web', 0, '(intercept)', 0.18370799096496254e0, 21.826630005395305e0, 0.43634070860050617e0, 50.02198872390516e0, 2.5038263797742703e-14, 20.86625058102172e0, 22.78700942976889e0, 'linear'),
('grouped', 1, 1799094159296367, 'web', 1, 'x', 1.1002498154123075e0, 2.200499630824615e0, 0.07171505949357744e0, 30.683926728411684e0, 5.216912190499265e-12, 2.042655849124162e0, 2.358343412525068e0, 'linear'),
('grouped', 1, 1799094159296367, 'web', 2, 'z', -0.5504051253416e0, -1.1008102506832e0, 0.08927663075113978e0, -12.33032924093796e0, 8.79531631416042e-08, -1.2973067901094395e0, -0.9043137112569606e0, 'linear'),
('grouped', 1, 1799094159296367, 'web', 3, 'flag', 0.1040672781955352e0, 0.8325382255642816e0, 0.3275860807679919e0, 2.5414334565512715e0, 0.02740994772547578e0, 0.11152612314135046e0, 1.5535503279872127e0, 'linear'),
('history', 1, 1799094165267398, NULL, 1, 'x', 0.937557258790583e0, 30.163409365283762e0, NULL, NULL, NULL, NULL, NULL, 'linear'),
('history', 1, 1799094165267398, NULL, 2, 'day', -0.09680421227023245e0, -5.71575902087126e0, NULL, NULL, NULL, NULL, NULL, 'linear'),
('history', 1, 1799094165267398, NULL, 3, 'weekday(day)=1', -0.14969021459308735e0, -0.5987608583723494e0, NULL, NULL, NULL, NULL, NULL, 'linear'),
('history', 1, 1799094165267398, NULL, 4, 'weekday(day)=2', -0.04867241038816609e0, -0.19468964155266436e0, NULL, NULL, NULL, NULL, NULL, 'linear'),
('history', 1, 1799094165267398, NULL, 5, 'weekday(day)=3', 0.028544828367543754e0, 0.11417931347017501e0, NULL, NULL, NULL, NULL, NULL, 'linear'),
('history', 1, 1799094165267398, NULL, 6, 'weekday(day)=4', -0.08243436576963682e0, -0.3297374630785473e0, NULL, NULL, NULL, NULL, NULL, 'linear'),
('history', 1, 1799094165267398, NULL, 7, 'weekday(day)=5', -0.10525117370025877e0, -0.4210046948010351e0, NULL, NULL, NULL, NULL, NULL, 'linear'),
('history', 1, 1799094165267398, NULL, 8, 'weekday(day)=6', 0.00296313477610527e0, 0.01185253910442108e0, NULL, NULL, NULL, NULL, NULL, 'linear'),
('history', 1, 1799094165267398, NULL, 9, 'weekday(day)=7', 0.33628529708882987e0, 1.3451411883553195e0, NULL, NULL, NULL, NULL, NULL, 'linear'),
('history', 1, 1799094165267398, NULL, 10, 'team=O''Neil', -0.2204785136852612e0, -0.8819140547410448e0, NULL, NULL, NULL, NULL, NULL, 'linear'),
('history', 1, 1799094165267398, NULL, 11, 'team=api', -0.21914278257446707e0, -0.8765711302978683e0, NULL, NULL, NULL, NULL, NULL, 'linear'),
('history', 1, 1799094165267398, NULL, 12, 'team=web', 0.43872091931825863e0, 1.7548836772730345e0, NULL, NULL, NULL, NULL, NULL, 'linear'),
('history', 1, 1799094165267398, NULL, 13, 'x^2', -0.04473094237680328e0, -0.04473094237680328e0, NULL, NULL, NULL, NULL, NULL, 'linear'),
('history', 1, 1799094165267398, NULL, 14, 'x*day', -0.022525069113215664e0, -0.001407816819575979e0, NULL, NULL, NULL, NULL, NULL, 'linear'),
('history', 1, 1799094165267398, NULL, 15, 'day^2', 0.03696244387336803e0, 0.00014438454638034386e0, NULL, NULL, NULL, NULL, NULL, 'linear'),
('gated', 2, 1799094217035749, NULL, 0, '(intercept)', -0.09308652588080951e0, 120.83271167139611e0, 63.605453315325406e0, 1.8997225139229075e0, 0.06488250670544643e0, -7.821461214334676e0, 249.4868845571269e0, 'linear'),
('gated', 2, 1799094217035749, NULL, 1, 'x', 0.011431283538725034e0, 0.7316021464784022e0, 10.289949725634626e0, 0.07109870951612264e0, 0.9436825460325933e0, -20.081785731197517e0, 21.54499002415432e0, 'linear'),
('gated', 2, 1799094217035749, NULL, 2, 'z', -0.0656702946604042e0, -4.202898858265868e0, 12.865536322468046e0, -0.32667886926144174e0, 0.7456575849058208e0, -30.225902359125126e0, 21.82010464259339e0, 'linear'),
('logged', 1, 1799094151276562, NULL, 0, '(intercept)', -0.10434564187051773e0, 2.9681259920798126e0, 0.032274524279771885e0, 91.9649803774208e0, 3.5850000093951076e-48, 2.9028967453241235e0, 3.033355238835502e0, 'log'),
('logged', 1, 1799094151276562, NULL, 1, 'ln(x)', 0.5745692170174467e0, 0.28728460850872334e0, 0.016342255683142036e0, 17.579250629707975e0, 2.028811151742529e-20, 0.2542556777254321e0, 0.32031353929201456e0, 'log'),
('logged', 1, 1799094151276562, NULL, 2, 'z', -0.3003715074947391e0, -0.03754643843684239e0, 0.0068307794297570845e0, -5.496655077644282e0, 2.4062393191640046e-06, -0.05135195863893475e0, -0.02374091823475003e0, 'log'),
('logged', 1, 1799094151276562, NULL, 4, 'team=api', 0.10847553340037845e0, 0.027118883350094613e0, 0.02429670375967901e0, 1.1161548339367366e0, 0.27101622064247266e0, -0.02198658668415453e0, 0.07622435338434376e0, 'log'),
('logged', 1, 1799094151276562, NULL, 5, 'team=web', 0.4706575237331002e0, 0.11766438093327505e0, 0.025377924287554626e0, 4.6364856163976285e0, 3.7412273086270116e-05, 0.06637368269864255e0, 0.16895507916790756e0, 'log')) AS v (c0, c1, c2, c3, c4, c5, c6, c7, c8, c9, c10, c11, c12, c13);
-- next
CREATE TABLE lake.regsql.regsql_version (
   version_num varchar
)
WITH (
   format = 'PARQUET',
   format_version = 2
);
-- next
INSERT INTO regsql.regsql_version SELECT CAST(c0 AS varchar) FROM (VALUES
('0001')) AS v (c0);
-- next
CREATE TABLE lake.regsql.prediction_sets (
   model varchar,
   version integer,
   run_id bigint,
   set_id bigint,
   dataset varchar,
   definition varchar,
   predicted_at timestamp(6),
   training_mean double,
   level double,
   lowest double,
   below double,
   above double,
   spread double,
   knot_1 double,
   knot_2 double,
   knot_3 double,
   knot_4 double,
   knot_5 double,
   slope_1 double,
   slope_2 double,
   slope_3 double,
   slope_4 double,
   slope_5 double
)
WITH (
   format = 'PARQUET',
   format_version = 2
);
-- next
INSERT INTO regsql.prediction_sets SELECT CAST(c0 AS varchar), CAST(c1 AS integer), CAST(c2 AS bigint), CAST(c3 AS bigint), CAST(c4 AS varchar), CAST(c5 AS varchar), CAST(c6 AS timestamp(6)), CAST(c7 AS double), CAST(c8 AS double), CAST(c9 AS double), CAST(c10 AS double), CAST(c11 AS double), CAST(c12 AS double), CAST(c13 AS double), CAST(c14 AS double), CAST(c15 AS double), CAST(c16 AS double), CAST(c17 AS double), CAST(c18 AS double), CAST(c19 AS double), CAST(c20 AS double), CAST(c21 AS double), CAST(c22 AS double) FROM (VALUES
('robust', 1, 1799094184872026, 1799094186050341, 'sales', '{"role":"fit","table":{"schema":"released","name":"sales","catalog":null},"selection":{"table":"sales","key":["id"],"time":"none","segment":null,"where":null},"actual":"y","predicted":null,"outputs":[],"set_id":1799094186050341,"version":1,"row_table":"plain_rows","holdout_only":false,"integer_key":true,"load_id":null}', TIMESTAMP '2027-01-04 20:23:06.050400', 28.539591836734694e0, 0.95e0, 0.0e0, 4.577591143919033e0, 4.577591143919033e0, 1.0e0, 21.952967498089503e0, 21.952967498089503e0, 21.952967498089503e0, 21.952967498089503e0, 21.952967498089503e0, 0.0e0, 0.0e0, 0.0e0, 0.0e0, 0.0e0),
('history', 1, 1799094165267398, 1799094166830867, 'sales', '{"role":"fit","table":{"schema":"released","name":"sales","catalog":null},"selection":{"table":"sales","key":["id"],"time":"day","segment":null,"where":null},"actual":"y","predicted":null,"outputs":[],"set_id":1799094166830867,"version":1,"row_table":"labelled_rows","holdout_only":false,"integer_key":true,"load_id":null}', TIMESTAMP '2027-01-04 20:22:46.830916', 28.313541666666666e0, 0.95e0, 0.0e0, 8.24405031955288e0, 8.24405031955288e0, 1.0e0, 18.218533145797632e0, 18.218533145797632e0, 18.218533145797632e0, 18.218533145797632e0, 18.218533145797632e0, 0.0e0, 0.0e0, 0.0e0, 0.0e0, 0.0e0),
('logged', 1, 1799094228093334, 1799094229060934, 'offers', '{"role":"predict","table":{"schema":"released","name":"offers","catalog":null},"selection":{"table":"offers","key":["code"],"time":null,"segment":"team","where":null},"actual":"y","predicted":null,"outputs":[{"table":{"schema":"released","name":"scored","catalog":null},"is_view":false,"where":null,"columns":[]},{"table":{"schema":"released","name":"live","catalog":null},"is_view":true,"where":null,"columns":["id","code","day","x","z","team","flag","price","w","y"]}],"set_id":1799094229060934,"version":1,"row_table":"labelled_rows","holdout_only":false,"integer_key":false,"load_id":null}', TIMESTAMP '2027-01-04 20:23:49.215566', 27.990888888888897e0, 0.95e0, 0.0e0, 0.1562010672451337e0, 0.1562010672451337e0, 17.14819267223571e0, 17.14819267223571e0, 17.14819267223571e0, 17.14819267223571e0, 17.14819267223571e0, 17.14819267223571e0, 0.0e0, 0.0e0, 0.0e0, 0.0e0, 1.0e0),
('keyless', 1, 1799094199009188, 1799094200124806, 'keyless', '{"role":"fit","table":{"schema":"released","name":"keyless","catalog":null},"selection":{"table":"keyless","key":[],"time":"none","segment":null,"where":null},"actual":"y","predicted":null,"outputs":[],"set_id":1799094200124806,"version":1,"row_table":"plain_rows","holdout_only":false,"integer_key":false,"load_id":null}', TIMESTAMP '2027-01-04 20:23:20.124867', 29.132727272727266e0, 0.95e0, 0.0e0, 5.496664837781758e0, 5.496664837781758e0, 1.0e0, 19.198480910661143e0, 19.198480910661143e0, 19.198480910661143e0, 19.198480910661143e0, 19.198480910661143e0, 0.0e0, 0.0e0, 0.0e0, 0.0e0, 0.0e0),
('gated', 1, 1799094217035749, 1799094220321033, 'numbered', '{"role":"fit","table":{"schema":"released","name":"numbered","catalog":null},"selection":{"table":"numbered","key":["n"],"time":"none","segment":null,"where":null},"actual":"y","predicted":null,"outputs":[],"set_id":1799094220321033,"version":1,"row_table":"plain_rows","holdout_only":false,"integer_key":true,"load_id":"3bd6f5afa4034786803812b76a2c85c6"}', TIMESTAMP '2027-01-04 20:23:40.321095', 29.421428571428578e0, 0.95e0, 0.0e0, 5.1899992990597426e0, 5.1899992990597426e0, 1.0e0, 18.531885479026805e0, 18.531885479026805e0, 18.531885479026805e0, 18.531885479026805e0, 18.531885479026805e0, 0.0e0, 0.0e0, 0.0e0, 0.0e0, 0.0e0),
('logged', 2, 1799094237462241, 1799094241719235, 'sales', '{"role":"fit","table":{"schema":"released","name":"sales","catalog":null},"selection":{"table":"sales","key":["code"],"time":"none","segment":"team","where":null},"actual":"y","predicted":null,"outputs":[],"set_id":1799094241719235,"version":2,"row_table":"labelled_rows","holdout_only":false,"integer_key":false,"load_id":null}', TIMESTAMP '2027-01-04 20:24:01.719283', 27.990888888888897e0, 0.95e0, 0.0e0, 0.1562010672451337e0, 0.1562010672451337e0, 17.14819267223571e0, 17.14819267223571e0, 17.14819267223571e0, 17.14819267223571e0, 17.14819267223571e0, 17.14819267223571e0, 0.0e0, 0.0e0, 0.0e0, 0.0e0, 1.0e0),
('logged', 2, 1799094237462241, 1799094242132387, 'offers', '{"role":"predict","table":{"schema":"released","name":"offers","catalog":null},"selection":{"table":"offers","key":["code"],"time":null,"segment":"team","where":null},"actual":"y","predicted":null,"outputs":[{"table":{"schema":"released","name":"scored","catalog":null},"is_view":false,"where":null,"columns":[]},{"table":{"schema":"released","name":"live","catalog":null},"is_view":true,"where":null,"columns":["id","code","day","x","z","team","flag","price","w","y"]}],"set_id":1799094242132387,"version":2,"row_table":"labelled_rows","holdout_only":false,"integer_key":false,"load_id":null}', TIMESTAMP '2027-01-04 20:24:02.270467', 27.990888888888897e0, 0.95e0, 0.0e0, 0.1562010672451337e0, 0.1562010672451337e0, 17.14819267223571e0, 17.14819267223571e0, 17.14819267223571e0, 17.14819267223571e0, 17.14819267223571e0, 17.14819267223571e0, 0.0e0, 0.0e0, 0.0e0, 0.0e0, 1.0e0),
('keyless', 1, 1799094208846777, 1799094209644891, 'keyless', '{"role":"fit","table":{"schema":"released","name":"keyless","catalog":null},"selection":{"table":"keyless","key":[],"time":"none","segment":null,"where":null},"actual":"y","predicted":null,"outputs":[],"set_id":1799094209644891,"version":1,"row_table":"plain_rows","holdout_only":false,"integer_key":false,"load_id":null}', TIMESTAMP '2027-01-04 20:23:29.644952', 29.132727272727266e0, 0.95e0, 0.0e0, 5.496664837781758e0, 5.496664837781758e0, 1.0e0, 19.198480910661143e0, 19.198480910661143e0, 19.198480910661143e0, 19.198480910661143e0, 19.198480910661143e0, 0.0e0, 0.0e0, 0.0e0, 0.0e0, 0.0e0),
('automatic', 1, 1799094189738615, 1799094191598916, 'sales', '{"role":"fit","table":{"schema":"released","name":"sales","catalog":null},"selection":{"table":"sales","key":["id"],"time":"none","segment":null,"where":"id > 2"},"actual":"y","predicted":null,"outputs":[],"set_id":1799094191598916,"version":1,"row_table":"plain_rows","holdout_only":false,"integer_key":true,"load_id":null}', TIMESTAMP '2027-01-04 20:23:11.598973', 28.46468085106382e0, 0.95e0, 0.0e0, 3.4171931575515337e0, 3.4171931575515337e0, 1.0e0, 18.498765788551964e0, 18.498765788551964e0, 18.498765788551964e0, 18.498765788551964e0, 18.498765788551964e0, 0.0e0, 0.0e0, 0.0e0, 0.0e0, 0.0e0),
('grouped', 1, 1799094232236881, 1799094233521129, 'offers', '{"role":"predict","table":{"schema":"released","name":"offers","catalog":null},"selection":{"table":"offers","key":["id"],"time":null,"segment":"team","where":"id > 102"},"actual":"y","predicted":null,"outputs":[{"table":{"schema":"released","name":"grouped_live","catalog":null},"is_view":true,"where":"id > 102","columns":["id","code","day","x","z","team","flag","price","w","y"]}],"set_id":1799094233521129,"version":1,"row_table":"labelled_rows","holdout_only":false,"integer_key":true,"load_id":null}', TIMESTAMP '2027-01-04 20:23:53.626857', 28.539591836734694e0, 0.95e0, 0.0e0, 4.198657198047847e0, 4.198657198047847e0, 1.0e0, 17.994113033168063e0, 17.994113033168063e0, 17.994113033168063e0, 17.994113033168063e0, 17.994113033168063e0, 0.0e0, 0.0e0, 0.0e0, 0.0e0, 0.0e0),
('vendor', 1, 1799094195253970, 1799094195786887, 'sales', '{"role":"evaluate","table":{"schema":"released","name":"sales","catalog":null},"selection":{"table":"sales","key":["id"],"time":null,"segment":"team","where":null},"actual":"y","predicted":"x","outputs":[],"set_id":1799094195786887,"version":1,"row_table":"labelled_rows","holdout_only":false,"integer_key":true,"load_id":null}', TIMESTAMP '2027-01-04 20:23:15.882486', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
('grouped', 1, 1799094232236881, 1799094160798405, 'sales', '{"role":"fit","table":{"schema":"released","name":"sales","catalog":null},"selection":{"table":"sales","key":["id"],"time":"none","segment":"team","where":null},"actual":"y","predicted":null,"outputs":[],"set_id":1799094160798405,"version":1,"row_table":"labelled_rows","holdout_only":false,"integer_key":true,"load_id":null}', TIMESTAMP '2027-01-04 20:22:40.798464', 28.539591836734694e0, 0.95e0, 0.0e0, 4.198657198047847e0, 4.198657198047847e0, 1.0e0, 17.994113033168063e0, 17.994113033168063e0, 17.994113033168063e0, 17.994113033168063e0, 17.994113033168063e0, 0.0e0, 0.0e0, 0.0e0, 0.0e0, 0.0e0),
('leaky', 1, 1799094224291114, 1799094225365165, 'leaky', '{"role":"fit","table":{"schema":"released","name":"leaky","catalog":null},"selection":{"table":"leaky","key":["id"],"time":"none","segment":null,"where":null},"actual":"y","predicted":null,"outputs":[],"set_id":1799094225365165,"version":1,"row_table":"plain_rows","holdout_only":false,"integer_key":true,"load_id":null}', TIMESTAMP '2027-01-04 20:23:45.365233', 28.088e0, 0.95e0, 0.0e0, 3.552713678800501e-15, 3.552713678800501e-15, 1.0e0, 17.46e0, 17.46e0, 17.46e0, 17.46e0, 17.46e0, 0.0e0, 0.0e0, 0.0e0, 0.0e0, 0.0e0),
('tree', 1, 1799094170316239, 1799094172572060, 'sales', '{"role":"fit","table":{"schema":"released","name":"sales","catalog":null},"selection":{"table":"sales","key":["id"],"time":"none","segment":null,"where":null},"actual":"y","predicted":null,"outputs":[],"set_id":1799094172572060,"version":1,"row_table":"plain_rows","holdout_only":true,"integer_key":true,"load_id":null}', TIMESTAMP '2027-01-04 20:22:52.572125', 28.539591836734694e0, 0.95e0, 0.0e0, 6.103571428571428e0, 6.103571428571428e0, 1.0e0, 22.13e0, 22.13e0, 22.13e0, 22.13e0, 22.13e0, 0.0e0, 0.0e0, 0.0e0, 0.0e0, 0.0e0),
('logged', 1, 1799094228093334, 1799094154514871, 'sales', '{"role":"fit","table":{"schema":"released","name":"sales","catalog":null},"selection":{"table":"sales","key":["code"],"time":"none","segment":"team","where":null},"actual":"y","predicted":null,"outputs":[],"set_id":1799094154514871,"version":1,"row_table":"labelled_rows","holdout_only":false,"integer_key":false,"load_id":null}', TIMESTAMP '2027-01-04 20:22:34.514925', 27.990888888888897e0, 0.95e0, 0.0e0, 0.1562010672451337e0, 0.1562010672451337e0, 17.14819267223571e0, 17.14819267223571e0, 17.14819267223571e0, 17.14819267223571e0, 17.14819267223571e0, 17.14819267223571e0, 0.0e0, 0.0e0, 0.0e0, 0.0e0, 1.0e0),
('keyless', 2, 1799094203088205, 1799094205555495, 'keyless', '{"role":"fit","table":{"schema":"released","name":"keyless","catalog":null},"selection":{"table":"keyless","key":[],"time":"none","segment":null,"where":null},"actual":"y","predicted":null,"outputs":[],"set_id":1799094205555495,"version":2,"row_table":"plain_rows","holdout_only":false,"integer_key":false,"load_id":null}', TIMESTAMP '2027-01-04 20:23:25.555566', 29.132727272727266e0, 0.95e0, 0.0e0, 5.496664837781758e0, 5.496664837781758e0, 1.0e0, 19.198480910661143e0, 19.198480910661143e0, 19.198480910661143e0, 19.198480910661143e0, 19.198480910661143e0, 0.0e0, 0.0e0, 0.0e0, 0.0e0, 0.0e0),
('kernel', 1, 1799094180550053, 1799094181848318, 'sales', '{"role":"fit","table":{"schema":"released","name":"sales","catalog":null},"selection":{"table":"sales","key":["id"],"time":"none","segment":null,"where":null},"actual":"y","predicted":null,"outputs":[],"set_id":1799094181848318,"version":1,"row_table":"plain_rows","holdout_only":false,"integer_key":true,"load_id":null}', TIMESTAMP '2027-01-04 20:23:01.848371', 28.539591836734694e0, 0.95e0, 0.0e0, 6.64243008533272e0, 6.64243008533272e0, 1.0e0, 23.64754802607512e0, 23.64754802607512e0, 23.64754802607512e0, 23.64754802607512e0, 23.64754802607512e0, 0.0e0, 0.0e0, 0.0e0, 0.0e0, 0.0e0),
('logged', 1, 1799094151276562, 1799094154514871, 'sales', '{"role":"fit","table":{"schema":"released","name":"sales","catalog":null},"selection":{"table":"sales","key":["code"],"time":"none","segment":"team","where":null},"actual":"y","predicted":null,"outputs":[],"set_id":1799094154514871,"version":1,"row_table":"labelled_rows","holdout_only":false,"integer_key":false,"load_id":null}', TIMESTAMP '2027-01-04 20:22:34.514925', 27.990888888888897e0, 0.95e0, 0.0e0, 0.1562010672451337e0, 0.1562010672451337e0, 17.14819267223571e0, 17.14819267223571e0, 17.14819267223571e0, 17.14819267223571e0, 17.14819267223571e0, 17.14819267223571e0, 0.0e0, 0.0e0, 0.0e0, 0.0e0, 1.0e0),
('boosted', 1, 1799094176549254, 1799094177582698, 'sales', '{"role":"fit","table":{"schema":"released","name":"sales","catalog":null},"selection":{"table":"sales","key":["id"],"time":"none","segment":null,"where":null},"actual":"y","predicted":null,"outputs":[],"set_id":1799094177582698,"version":1,"row_table":"plain_rows","holdout_only":false,"integer_key":true,"load_id":null}', TIMESTAMP '2027-01-04 20:22:57.582758', 28.539591836734694e0, 0.95e0, 0.0e0, 8.90439081059968e0, 8.90439081059968e0, 1.0e0, 26.402448186708185e0, 26.402448186708185e0, 26.402448186708185e0, 26.402448186708185e0, 26.402448186708185e0, 0.0e0, 0.0e0, 0.0e0, 0.0e0, 0.0e0),
('gated', 1, 1799094213001206, 1799094214052656, 'numbered', '{"role":"fit","table":{"schema":"released","name":"numbered","catalog":null},"selection":{"table":"numbered","key":["n"],"time":"none","segment":null,"where":null},"actual":"y","predicted":null,"outputs":[],"set_id":1799094214052656,"version":1,"row_table":"plain_rows","holdout_only":false,"integer_key":true,"load_id":"3bd6f5afa4034786803812b76a2c85c6"}', TIMESTAMP '2027-01-04 20:23:34.052728', 29.421428571428578e0, 0.95e0, 0.0e0, 5.1899992990597426e0, 5.1899992990597426e0, 1.0e0, 18.531885479026805e0, 18.531885479026805e0, 18.531885479026805e0, 18.531885479026805e0, 18.531885479026805e0, 0.0e0, 0.0e0, 0.0e0, 0.0e0, 0.0e0),
('grouped', 1, 1799094159296367, 1799094160798405, 'sales', '{"role":"fit","table":{"schema":"released","name":"sales","catalog":null},"selection":{"table":"sales","key":["id"],"time":"none","segment":"team","where":null},"actual":"y","predicted":null,"outputs":[],"set_id":1799094160798405,"version":1,"row_table":"labelled_rows","holdout_only":false,"integer_key":true,"load_id":null}', TIMESTAMP '2027-01-04 20:22:40.798464', 28.539591836734694e0, 0.95e0, 0.0e0, 4.198657198047847e0, 4.198657198047847e0, 1.0e0, 17.994113033168063e0, 17.994113033168063e0, 17.994113033168063e0, 17.994113033168063e0, 17.994113033168063e0, 0.0e0, 0.0e0, 0.0e0, 0.0e0, 0.0e0)) AS v (c0, c1, c2, c3, c4, c5, c6, c7, c8, c9, c10, c11, c12, c13, c14, c15, c16, c17, c18, c19, c20, c21, c22);
-- next
CREATE TABLE lake.regsql.labelled_rows (
   set_id bigint,
   split_code integer,
   row_id bigint,
   predicted_value double,
   actual_value double,
   row_key varchar,
   segment varchar,
   period date,
   model varchar
)
WITH (
   format = 'PARQUET',
   format_version = 2,
   partitioning = ARRAY['model','set_id']
);
-- next
INSERT INTO regsql.labelled_rows SELECT CAST(c0 AS bigint), CAST(c1 AS integer), CAST(c2 AS bigint), CAST(c3 AS double), CAST(c4 AS double), CAST(c5 AS varchar), CAST(c6 AS varchar), CAST(c7 AS date), CAST(c8 AS varchar) FROM (VALUES
(1799094233521129, 3, 103, 21.547684617199497e0, NULL, NULL, 'unseen', NULL, 'grouped'),
(1799094233521129, 3, 106, 27.149630997023557e0, NULL, NULL, 'web', NULL, 'grouped'),
(1799094233521129, 3, 107, 34.4551345705187e0, NULL, NULL, 'unseen', NULL, 'grouped'),
(1799094233521129, 3, 104, 35.26487697612976e0, NULL, NULL, NULL, NULL, 'grouped'),
(1799094233521129, 3, 105, 25.878765828766966e0, NULL, NULL, 'api', NULL, 'grouped'),
(1799094233521129, 3, 108, 27.685357218717357e0, NULL, NULL, NULL, NULL, 'grouped'),
(1799094160798405, 0, 3, 22.782076241416476e0, 23.29e0, NULL, 'api', NULL, 'grouped'),
(1799094160798405, 0, 7, 30.245205531539295e0, 30.19e0, NULL, 'api', NULL, 'grouped'),
(1799094160798405, 0, 10, 34.87085159179617e0, 36.73e0, NULL, 'api', NULL, 'grouped'),
(1799094160798405, 0, 11, 32.11497430874735e0, 31.8e0, NULL, 'api', NULL, 'grouped'),
(1799094160798405, 1, 12, 20.405953095723362e0, 16.21e0, NULL, 'api', NULL, 'grouped'),
(1799094160798405, 0, 13, 33.08994534262529e0, 31.12e0, NULL, 'api', NULL, 'grouped'),
(1799094160798405, 1, 15, 31.12924490514939e0, 30.88e0, NULL, 'api', NULL, 'grouped'),
(1799094160798405, 0, 16, 23.96676772448217e0, 22.16e0, NULL, 'api', NULL, 'grouped'),
(1799094160798405, 0, 17, 28.116508214963083e0, 32.48e0, NULL, 'api', NULL, 'grouped'),
(1799094160798405, 0, 18, 27.494750296313256e0, 27.5e0, NULL, 'api', NULL, 'grouped'),
(1799094160798405, 0, 20, 27.200428267384247e0, 26.55e0, NULL, 'api', NULL, 'grouped'),
(1799094160798405, 0, 27, 34.254336361264734e0, 34.77e0, NULL, 'api', NULL, 'grouped'),
(1799094160798405, 0, 30, 29.545013135181797e0, 27.28e0, NULL, 'api', NULL, 'grouped'),
(1799094160798405, 1, 41, 29.154947559844363e0, 30.13e0, NULL, 'api', NULL, 'grouped'),
(1799094160798405, 0, 43, 28.744342810293684e0, 27.02e0, NULL, 'api', NULL, 'grouped'),
(1799094160798405, 0, 45, 27.095454791724308e0, 25.62e0, NULL, 'api', NULL, 'grouped'),
(1799094160798405, 0, 48, 28.745032562772536e0, 27.04e0, NULL, 'api', NULL, 'grouped'),
(1799094160798405, 0, 51, 28.01519773357172e0, 30.94e0, NULL, 'api', NULL, 'grouped'),
(1799094160798405, 0, 54, 23.18107374977794e0, 22.2e0, NULL, 'api', NULL, 'grouped'),
(1799094160798405, 0, 1, 33.02604104704539e0, 33.07e0, NULL, 'web', NULL, 'grouped'),
(1799094160798405, 0, 2, 27.69040669062472e0, 27.53e0, NULL, 'web', NULL, 'grouped'),
(1799094160798405, 0, 4, 21.12084486124584e0, 22.07e0, NULL, 'web', NULL, 'grouped'),
(1799094160798405, 0, 5, 33.81781386982968e0, 33.61e0, NULL, 'O''Neil', NULL, 'grouped'),
(1799094160798405, 0, 6, 33.43904830968793e0, 32.39e0, NULL, 'O''Neil', NULL, 'grouped'),
(1799094160798405, 0, 8, 31.6932311995178e0, 31.96e0, NULL, 'web', NULL, 'grouped'),
(1799094160798405, 1, 9, 29.181959943179866e0, 27.38e0, NULL, 'O''Neil', NULL, 'grouped'),
(1799094160798405, 0, 14, 18.02212546341857e0, 18.28e0, NULL, 'O''Neil', NULL, 'grouped'),
(1799094160798405, 0, 19, 22.2784034292714e0, 22.01e0, NULL, 'O''Neil', NULL, 'grouped'),
(1799094160798405, 1, 21, 18.967059843486513e0, 17.18e0, NULL, 'O''Neil', NULL, 'grouped'),
(1799094160798405, 1, 22, 23.46460674653512e0, 26.14e0, NULL, 'web', NULL, 'grouped'),
(1799094160798405, 0, 23, 30.32783361866673e0, 30.99e0, NULL, 'O''Neil', NULL, 'grouped'),
(1799094160798405, 0, 24, 31.93207166427073e0, 32.5e0, NULL, 'web', NULL, 'grouped'),
(1799094160798405, 0, 25, 30.059495427395923e0, 29.82e0, NULL, 'O''Neil', NULL, 'grouped'),
(1799094160798405, 0, 26, 24.72247623863643e0, 25.39e0, NULL, 'O''Neil', NULL, 'grouped'),
(1799094160798405, 0, 28, 36.17127597000943e0, 36.65e0, NULL, 'web', NULL, 'grouped'),
(1799094160798405, 0, 29, 35.458405770249385e0, 35.24e0, NULL, 'web', NULL, 'grouped'),
(1799094160798405, 1, 31, 31.044123038893503e0, 32.41e0, NULL, 'web', NULL, 'grouped'),
(1799094160798405, 0, 32, 25.542761874777785e0, 24.45e0, NULL, 'web', NULL, 'grouped'),
(1799094160798405, 0, 33, 27.15915074552696e0, 26.85e0, NULL, 'web', NULL, 'grouped'),
(1799094160798405, 0, 34, 26.160186873986383e0, 29.02e0, NULL, 'O''Neil', NULL, 'grouped'),
(1799094160798405, 0, 35, 25.671675995259182e0, 24.45e0, NULL, 'O''Neil', NULL, 'grouped'),
(1799094160798405, 0, 36, 25.04402584545672e0, 25.78e0, NULL, 'web', NULL, 'grouped'),
(1799094160798405, 0, 37, 29.40244472793674e0, 28.84e0, NULL, 'O''Neil', NULL, 'grouped'),
(1799094160798405, 0, 38, 31.515820546278e0, 30.94e0, NULL, 'O''Neil', NULL, 'grouped'),
(1799094160798405, 0, 39, 36.39879448850384e0, 36.01e0, NULL, 'web', NULL, 'grouped'),
(1799094160798405, 1, 40, 25.796228450070366e0, 26.13e0, NULL, 'web', NULL, 'grouped'),
(1799094160798405, 0, 42, 29.23801202221095e0, 29.33e0, NULL, 'web', NULL, 'grouped'),
(1799094160798405, 0, 44, 24.882735281289996e0, 23.84e0, NULL, 'web', NULL, 'grouped'),
(1799094160798405, 0, 46, 33.77723993433142e0, 34.64e0, NULL, 'O''Neil', NULL, 'grouped'),
(1799094160798405, 0, 47, 23.764515843501037e0, 23.38e0, NULL, 'O''Neil', NULL, 'grouped'),
(1799094160798405, 0, 49, 23.578083730646533e0, 24.78e0, NULL, 'O''Neil', NULL, 'grouped'),
(1799094160798405, 1, 50, 34.65349166001134e0, 33.38e0, NULL, 'web', NULL, 'grouped'),
(1799094160798405, 0, 52, 26.100244079205506e0, 25.21e0, NULL, 'O''Neil', NULL, 'grouped'),
(1799094160798405, 0, 53, 32.610709554994656e0, 33.01e0, NULL, 'O''Neil', NULL, 'grouped'),
(1799094160798405, 0, 55, 25.774402793048807e0, 25.98e0, NULL, 'web', NULL, 'grouped'),
(1799094160798405, 0, 56, 22.16995446913994e0, 20.23e0, NULL, 'O''Neil', NULL, 'grouped'),
(1799094160798405, 0, 57, 24.755475845156038e0, 25.28e0, NULL, 'O''Neil', NULL, 'grouped'),
(1799094160798405, 0, 58, 37.68104490184726e0, 38.22e0, NULL, 'web', NULL, 'grouped'),
(1799094160798405, 1, 59, 21.739765583883162e0, 21.01e0, NULL, 'O''Neil', NULL, 'grouped'),
(1799094160798405, 1, 60, 22.949704511686093e0, 22.67e0, NULL, 'O''Neil', NULL, 'grouped'),
(1799094229060934, 3, NULL, 28.83407454205105e0, NULL, 'k101', 'api', NULL, 'logged'),
(1799094229060934, 3, NULL, 33.0287364321084e0, NULL, 'k102', 'web', NULL, 'logged'),
(1799094229060934, 3, NULL, 22.012014016516726e0, NULL, 'k103', 'unseen', NULL, 'logged'),
(1799094229060934, 3, NULL, 34.12619721288188e0, NULL, 'k104', NULL, NULL, 'logged'),
(1799094229060934, 3, NULL, 26.96243417491005e0, NULL, 'k105', 'api', NULL, 'logged'),
(1799094229060934, 3, NULL, 28.93117434537516e0, NULL, 'k106', 'web', NULL, 'logged'),
(1799094229060934, 3, NULL, 34.45215491386545e0, NULL, 'k107', 'unseen', NULL, 'logged'),
(1799094229060934, 3, NULL, 28.361348058425428e0, NULL, 'k108', NULL, NULL, 'logged'),
(1799094241719235, 0, NULL, 34.175666550334945e0, 33.07e0, 'k1', 'web', NULL, 'logged'),
(1799094241719235, 1, NULL, 29.407061155192228e0, 27.53e0, 'k2', 'web', NULL, 'logged'),
(1799094241719235, 0, NULL, 21.377741978492814e0, 23.29e0, 'k3', 'api', NULL, 'logged'),
(1799094241719235, 0, NULL, 20.370560253204566e0, 22.07e0, 'k4', 'web', NULL, 'logged'),
(1799094241719235, 0, NULL, 32.9005377505475e0, 33.61e0, 'k5', 'O''Neil', NULL, 'logged'),
(1799094241719235, 0, NULL, 31.56381543734441e0, 32.39e0, 'k6', 'O''Neil', NULL, 'logged'),
(1799094241719235, 0, NULL, 32.04828672053863e0, 30.19e0, 'k7', 'api', NULL, 'logged'),
(1799094241719235, 0, NULL, 31.92558596220163e0, 31.96e0, 'k8', 'web', NULL, 'logged'),
(1799094241719235, 1, NULL, 29.467672825536688e0, 27.38e0, 'k9', 'O''Neil', NULL, 'logged'),
(1799094241719235, 1, NULL, 36.290295361654216e0, 36.73e0, 'k10', 'api', NULL, 'logged'),
(1799094241719235, 0, NULL, 31.786601147911597e0, 31.8e0, 'k11', 'api', NULL, 'logged'),
(1799094241719235, 0, NULL, 16.92500608789393e0, 16.21e0, 'k12', 'api', NULL, 'logged'),
(1799094241719235, 0, NULL, 33.34927577761571e0, 31.12e0, 'k13', 'api', NULL, 'logged'),
(1799094241719235, 0, NULL, 17.45749631751634e0, 18.28e0, 'k14', 'O''Neil', NULL, 'logged'),
(1799094241719235, 1, NULL, 31.684889250779825e0, 30.88e0, 'k15', 'api', NULL, 'logged'),
(1799094241719235, 1, NULL, 23.808626541529694e0, 22.16e0, 'k16', 'api', NULL, 'logged'),
(1799094241719235, 0, NULL, 26.99617064967561e0, 32.48e0, 'k17', 'api', NULL, 'logged'),
(1799094241719235, 0, NULL, 26.8714787539662e0, 27.5e0, 'k18', 'api', NULL, 'logged'),
(1799094241719235, 0, NULL, 23.1918635254397e0, 22.01e0, 'k19', 'O''Neil', NULL, 'logged'),
(1799094241719235, 0, NULL, 28.08667371810683e0, 26.55e0, 'k20', 'api', NULL, 'logged'),
(1799094241719235, 0, NULL, 17.946063053723623e0, 17.18e0, 'k21', 'O''Neil', NULL, 'logged'),
(1799094241719235, 0, NULL, 24.33861099039874e0, 26.14e0, 'k22', 'web', NULL, 'logged'),
(1799094241719235, 0, NULL, 30.029685098901368e0, 30.99e0, 'k23', 'O''Neil', NULL, 'logged'),
(1799094241719235, 1, NULL, 31.929915615569296e0, 32.5e0, 'k24', 'web', NULL, 'logged'),
(1799094241719235, 1, NULL, 30.065169504701156e0, 29.82e0, 'k25', 'O''Neil', NULL, 'logged'),
(1799094241719235, 0, NULL, 25.4228755261768e0, 25.39e0, 'k26', 'O''Neil', NULL, 'logged'),
(1799094241719235, 0, NULL, 32.92535480882704e0, 34.77e0, 'k27', 'api', NULL, 'logged'),
(1799094241719235, 0, NULL, 34.442736498319235e0, 36.65e0, 'k28', 'web', NULL, 'logged'),
(1799094241719235, 0, NULL, 36.719844489932e0, 35.24e0, 'k29', 'web', NULL, 'logged'),
(1799094241719235, 0, NULL, 29.50144046838943e0, 27.28e0, 'k30', 'api', NULL, 'logged'),
(1799094241719235, 0, NULL, 31.558099588378568e0, 32.41e0, 'k31', 'web', NULL, 'logged'),
(1799094241719235, 0, NULL, 27.445276585585326e0, 24.45e0, 'k32', 'web', NULL, 'logged'),
(1799094241719235, 1, NULL, 26.994521373861154e0, 26.85e0, 'k33', 'web', NULL, 'logged'),
(1799094241719235, 1, NULL, 25.097531380162685e0, 29.02e0, 'k34', 'O''Neil', NULL, 'logged'),
(1799094241719235, 0, NULL, 26.036021319446125e0, 24.45e0, 'k35', 'O''Neil', NULL, 'logged'),
(1799094241719235, 1, NULL, 26.21337835297291e0, 25.78e0, 'k36', 'web', NULL, 'logged'),
(1799094241719235, 1, NULL, 29.915936584901857e0, 28.84e0, 'k37', 'O''Neil', NULL, 'logged'),
(1799094241719235, 0, NULL, 29.647947746837357e0, 30.94e0, 'k38', 'O''Neil', NULL, 'logged'),
(1799094241719235, 0, NULL, 34.28043694839737e0, 36.01e0, 'k39', 'web', NULL, 'logged'),
(1799094241719235, 1, NULL, 27.7039275361726e0, 26.13e0, 'k40', 'web', NULL, 'logged'),
(1799094241719235, 1, NULL, 29.981735401038016e0, 30.13e0, 'k41', 'api', NULL, 'logged'),
(1799094241719235, 0, NULL, 30.26218159581684e0, 29.33e0, 'k42', 'web', NULL, 'logged'),
(1799094241719235, 0, NULL, 28.48209488442999e0, 27.02e0, 'k43', 'api', NULL, 'logged'),
(1799094241719235, 1, NULL, 26.849937594113552e0, 23.84e0, 'k44', 'web', NULL, 'logged'),
(1799094241719235, 0, NULL, 28.640768341854077e0, 25.62e0, 'k45', 'api', NULL, 'logged'),
(1799094241719235, 0, NULL, 32.16467107064896e0, 34.64e0, 'k46', 'O''Neil', NULL, 'logged'),
(1799094241719235, 0, NULL, 24.1687554201749e0, 23.38e0, 'k47', 'O''Neil', NULL, 'logged'),
(1799094241719235, 0, NULL, 28.123849983849478e0, 27.04e0, 'k48', 'api', NULL, 'logged'),
(1799094241719235, 1, NULL, 22.421421672261392e0, 24.78e0, 'k49', 'O''Neil', NULL, 'logged'),
(1799094241719235, 0, NULL, 34.30733231315133e0, 33.38e0, 'k50', 'web', NULL, 'logged'),
(1799094241719235, 0, NULL, 27.02659608373889e0, 30.94e0, 'k51', 'api', NULL, 'logged'),
(1799094241719235, 0, NULL, 26.35893265783811e0, 25.21e0, 'k52', 'O''Neil', NULL, 'logged'),
(1799094241719235, 0, NULL, 30.962693113707434e0, 33.01e0, 'k53', 'O''Neil', NULL, 'logged'),
(1799094241719235, 0, NULL, 22.309105326215963e0, 22.2e0, 'k54', 'api', NULL, 'logged'),
(1799094241719235, 0, NULL, 27.67832302566024e0, 25.98e0, 'k55', 'web', NULL, 'logged'),
(1799094241719235, 0, NULL, 22.211108823207574e0, 20.23e0, 'k56', 'O''Neil', NULL, 'logged'),
(1799094241719235, 0, NULL, 25.38151944855864e0, 25.28e0, 'k57', 'O''Neil', NULL, 'logged'),
(1799094241719235, 0, NULL, 38.44778932370902e0, 38.22e0, 'k58', 'web', NULL, 'logged'),
(1799094241719235, 0, NULL, 22.488586208981964e0, 21.01e0, 'k59', 'O''Neil', NULL, 'logged'),
(1799094241719235, 0, NULL, 21.296607268540118e0, 22.67e0, 'k60', 'O''Neil', NULL, 'logged'),
(1799094242132387, 3, NULL, 33.0287364321084e0, 32.0e0, 'k102', 'web', NULL, 'logged'),
(1799094166830867, 0, 1, 33.05856833406166e0, 33.07e0, NULL, NULL, DATE '2024-01-01', 'history'),
(1799094166830867, 0, 2, 26.65424575549204e0, 27.53e0, NULL, NULL, DATE '2024-01-01', 'history'),
(1799094166830867, 0, 3, 21.73861330790766e0, 23.29e0, NULL, NULL, DATE '2024-01-01', 'history'),
(1799094166830867, 0, 4, 22.33465533542809e0, 22.07e0, NULL, NULL, DATE '2024-01-01', 'history'),
(1799094166830867, 0, 5, 32.26166608010651e0, 33.61e0, NULL, NULL, DATE '2024-01-01', 'history'),
(1799094166830867, 0, 6, 33.86936028825565e0, 32.39e0, NULL, NULL, DATE '2024-01-01', 'history'),
(1799094166830867, 0, 7, 28.93375003515624e0, 30.19e0, NULL, NULL, DATE '2024-01-01', 'history'),
(1799094166830867, 0, 8, 34.01841295172178e0, 31.96e0, NULL, NULL, DATE '2024-01-01', 'history'),
(1799094166830867, 0, 9, 28.074881277527044e0, 27.38e0, NULL, NULL, DATE '2024-01-01', 'history'),
(1799094166830867, 0, 10, 35.27983903718176e0, 36.73e0, NULL, NULL, DATE '2024-01-01', 'history'),
(1799094166830867, 0, 11, 32.12009984566702e0, 31.8e0, NULL, NULL, DATE '2024-01-01', 'history'),
(1799094166830867, 0, 12, 19.041386295013908e0, 16.21e0, NULL, NULL, DATE '2024-01-01', 'history'),
(1799094166830867, 0, 13, 32.78226411067323e0, 31.12e0, NULL, NULL, DATE '2024-01-01', 'history'),
(1799094166830867, 0, 14, 19.27363962684024e0, 18.28e0, NULL, NULL, DATE '2024-01-01', 'history'),
(1799094166830867, 0, 15, 31.0600023924462e0, 30.88e0, NULL, NULL, DATE '2024-01-01', 'history'),
(1799094166830867, 0, 16, 21.896385657473274e0, 22.16e0, NULL, NULL, DATE '2024-02-01', 'history'),
(1799094166830867, 0, 17, 29.13683987769742e0, 32.48e0, NULL, NULL, DATE '2024-02-01', 'history'),
(1799094166830867, 0, 18, 27.90734398898128e0, 27.5e0, NULL, NULL, DATE '2024-02-01', 'history'),
(1799094166830867, 0, 19, 23.963215091157245e0, 22.01e0, NULL, NULL, DATE '2024-02-01', 'history'),
(1799094166830867, 0, 20, 26.23523089568709e0, 26.55e0, NULL, NULL, DATE '2024-02-01', 'history'),
(1799094166830867, 0, 21, 19.015935335492998e0, 17.18e0, NULL, NULL, DATE '2024-02-01', 'history'),
(1799094166830867, 0, 22, 24.011517843533213e0, 26.14e0, NULL, NULL, DATE '2024-02-01', 'history'),
(1799094166830867, 0, 23, 29.379037820298503e0, 30.99e0, NULL, NULL, DATE '2024-02-01', 'history'),
(1799094166830867, 0, 24, 33.43214923009145e0, 32.5e0, NULL, NULL, DATE '2024-02-01', 'history'),
(1799094166830867, 0, 25, 28.761482237512904e0, 29.82e0, NULL, NULL, DATE '2024-02-01', 'history'),
(1799094166830867, 0, 26, 25.12609406252506e0, 25.39e0, NULL, NULL, DATE '2024-02-01', 'history'),
(1799094166830867, 0, 27, 33.98147614854365e0, 34.77e0, NULL, NULL, DATE '2024-02-01', 'history'),
(1799094166830867, 0, 28, 35.77038114757687e0, 36.65e0, NULL, NULL, DATE '2024-02-01', 'history'),
(1799094166830867, 0, 29, 32.588297189425816e0, 35.24e0, NULL, NULL, DATE '2024-02-01', 'history'),
(1799094166830867, 0, 30, 28.908048767046523e0, 27.28e0, NULL, NULL, DATE '2024-03-01', 'history'),
(1799094166830867, 0, 31, 33.822469176656206e0, 32.41e0, NULL, NULL, DATE '2024-03-01', 'history'),
(1799094166830867, 0, 32, 27.863412232839448e0, 24.45e0, NULL, NULL, DATE '2024-03-01', 'history'),
(1799094166830867, 0, 33, 23.59830701796504e0, 26.85e0, NULL, NULL, DATE '2024-03-01', 'history'),
(1799094166830867, 0, 34, 27.360161538613724e0, 29.02e0, NULL, NULL, DATE '2024-03-01', 'history'),
(1799094166830867, 0, 35, 26.833144590669765e0, 24.45e0, NULL, NULL, DATE '2024-03-01', 'history'),
(1799094166830867, 0, 36, 26.887767353922207e0, 25.78e0, NULL, NULL, DATE '2024-03-01', 'history'),
(1799094166830867, 0, 37, 26.4124462260377e0, 28.84e0, NULL, NULL, DATE '2024-03-01', 'history'),
(1799094166830867, 0, 38, 33.68455215509915e0, 30.94e0, NULL, NULL, DATE '2024-03-01', 'history'),
(1799094166830867, 0, 39, 35.30319390902607e0, 36.01e0, NULL, NULL, DATE '2024-03-01', 'history'),
(1799094166830867, 0, 40, 27.16061228336373e0, 26.13e0, NULL, NULL, DATE '2024-03-01', 'history'),
(1799094166830867, 0, 41, 28.04615875496716e0, 30.13e0, NULL, NULL, DATE '2024-03-01', 'history'),
(1799094166830867, 0, 42, 26.318638733148333e0, 29.33e0, NULL, NULL, DATE '2024-03-01', 'history'),
(1799094166830867, 0, 43, 28.45121107769909e0, 27.02e0, NULL, NULL, DATE '2024-03-01', 'history'),
(1799094166830867, 0, 44, 26.747397355242928e0, 23.84e0, NULL, NULL, DATE '2024-03-01', 'history'),
(1799094166830867, 0, 45, 26.707978395462728e0, 25.62e0, NULL, NULL, DATE '2024-03-01', 'history'),
(1799094166830867, 0, 46, 32.02406415502677e0, 34.64e0, NULL, NULL, DATE '2024-04-01', 'history'),
(1799094166830867, 0, 47, 22.469793237534944e0, 23.38e0, NULL, NULL, DATE '2024-04-01', 'history'),
(1799094166830867, 0, 48, 28.74387184020269e0, 27.04e0, NULL, NULL, DATE '2024-04-01', 'history'),
(1799094166830867, 1, 49, 19.847347391551665e0, 24.78e0, NULL, NULL, DATE '2024-04-01', 'history'),
(1799094166830867, 1, 50, 34.22393904102986e0, 33.38e0, NULL, NULL, DATE '2024-04-01', 'history'),
(1799094166830867, 1, 51, 26.82841753499318e0, 30.94e0, NULL, NULL, DATE '2024-04-01', 'history'),
(1799094166830867, 1, 52, 24.36667934150355e0, 25.21e0, NULL, NULL, DATE '2024-04-01', 'history'),
(1799094166830867, 1, 53, 31.811237690181546e0, 33.01e0, NULL, NULL, DATE '2024-04-01', 'history'),
(1799094166830867, 1, 54, 19.771065520981207e0, 22.2e0, NULL, NULL, DATE '2024-04-01', 'history'),
(1799094166830867, 1, 55, 27.227424721134245e0, 25.98e0, NULL, NULL, DATE '2024-04-01', 'history'),
(1799094166830867, 1, 56, 21.048910960795048e0, 20.23e0, NULL, NULL, DATE '2024-04-01', 'history'),
(1799094166830867, 1, 57, 26.417890242153646e0, 25.28e0, NULL, NULL, DATE '2024-04-01', 'history'),
(1799094166830867, 1, 58, 33.23653335484659e0, 38.22e0, NULL, NULL, DATE '2024-04-01', 'history'),
(1799094166830867, 1, 59, 24.354549256293932e0, 21.01e0, NULL, NULL, DATE '2024-04-01', 'history'),
(1799094166830867, 1, 60, 19.921636806488195e0, 22.67e0, NULL, NULL, DATE '2024-04-01', 'history'),
(1799094242132387, 3, NULL, 34.12619721288188e0, NULL, 'k104', NULL, NULL, 'logged'),
(1799094242132387, 3, NULL, 26.96243417491005e0, NULL, 'k105', 'api', NULL, 'logged'),
(1799094242132387, 3, NULL, 28.93117434537516e0, NULL, 'k106', 'web', NULL, 'logged'),
(1799094242132387, 3, NULL, 34.45215491386545e0, NULL, 'k107', 'unseen', NULL, 'logged'),
(1799094242132387, 3, NULL, 28.361348058425428e0, NULL, 'k108', NULL, NULL, 'logged'),
(1799094242132387, 3, NULL, 28.83407454205105e0, 31.0e0, 'k101', 'api', NULL, 'logged'),
(1799094242132387, 3, NULL, 22.012014016516726e0, 33.0e0, 'k103', 'unseen', NULL, 'logged'),
(1799094154514871, 0, NULL, 34.175666550334945e0, 33.07e0, 'k1', 'web', NULL, 'logged'),
(1799094154514871, 1, NULL, 29.407061155192228e0, 27.53e0, 'k2', 'web', NULL, 'logged'),
(1799094154514871, 0, NULL, 21.377741978492814e0, 23.29e0, 'k3', 'api', NULL, 'logged'),
(1799094154514871, 0, NULL, 20.370560253204566e0, 22.07e0, 'k4', 'web', NULL, 'logged'),
(1799094154514871, 0, NULL, 32.9005377505475e0, 33.61e0, 'k5', 'O''Neil', NULL, 'logged'),
(1799094154514871, 0, NULL, 31.56381543734441e0, 32.39e0, 'k6', 'O''Neil', NULL, 'logged'),
(1799094154514871, 0, NULL, 32.04828672053863e0, 30.19e0, 'k7', 'api', NULL, 'logged'),
(1799094154514871, 0, NULL, 31.92558596220163e0, 31.96e0, 'k8', 'web', NULL, 'logged'),
(1799094154514871, 1, NULL, 29.467672825536688e0, 27.38e0, 'k9', 'O''Neil', NULL, 'logged'),
(1799094154514871, 1, NULL, 36.290295361654216e0, 36.73e0, 'k10', 'api', NULL, 'logged'),
(1799094154514871, 0, NULL, 31.786601147911597e0, 31.8e0, 'k11', 'api', NULL, 'logged'),
(1799094154514871, 0, NULL, 16.92500608789393e0, 16.21e0, 'k12', 'api', NULL, 'logged'),
(1799094154514871, 0, NULL, 33.34927577761571e0, 31.12e0, 'k13', 'api', NULL, 'logged'),
(1799094154514871, 0, NULL, 17.45749631751634e0, 18.28e0, 'k14', 'O''Neil', NULL, 'logged'),
(1799094154514871, 1, NULL, 31.684889250779825e0, 30.88e0, 'k15', 'api', NULL, 'logged'),
(1799094154514871, 1, NULL, 23.808626541529694e0, 22.16e0, 'k16', 'api', NULL, 'logged'),
(1799094154514871, 0, NULL, 26.99617064967561e0, 32.48e0, 'k17', 'api', NULL, 'logged'),
(1799094154514871, 0, NULL, 26.8714787539662e0, 27.5e0, 'k18', 'api', NULL, 'logged'),
(1799094154514871, 0, NULL, 23.1918635254397e0, 22.01e0, 'k19', 'O''Neil', NULL, 'logged'),
(1799094154514871, 0, NULL, 28.08667371810683e0, 26.55e0, 'k20', 'api', NULL, 'logged'),
(1799094154514871, 0, NULL, 17.946063053723623e0, 17.18e0, 'k21', 'O''Neil', NULL, 'logged'),
(1799094154514871, 0, NULL, 24.33861099039874e0, 26.14e0, 'k22', 'web', NULL, 'logged'),
(1799094154514871, 0, NULL, 30.029685098901368e0, 30.99e0, 'k23', 'O''Neil', NULL, 'logged'),
(1799094154514871, 1, NULL, 31.929915615569296e0, 32.5e0, 'k24', 'web', NULL, 'logged'),
(1799094154514871, 1, NULL, 30.065169504701156e0, 29.82e0, 'k25', 'O''Neil', NULL, 'logged'),
(1799094154514871, 0, NULL, 25.4228755261768e0, 25.39e0, 'k26', 'O''Neil', NULL, 'logged'),
(1799094154514871, 0, NULL, 32.92535480882704e0, 34.77e0, 'k27', 'api', NULL, 'logged'),
(1799094154514871, 0, NULL, 34.442736498319235e0, 36.65e0, 'k28', 'web', NULL, 'logged'),
(1799094154514871, 0, NULL, 36.719844489932e0, 35.24e0, 'k29', 'web', NULL, 'logged'),
(1799094154514871, 0, NULL, 29.50144046838943e0, 27.28e0, 'k30', 'api', NULL, 'logged'),
(1799094154514871, 0, NULL, 31.558099588378568e0, 32.41e0, 'k31', 'web', NULL, 'logged'),
(1799094154514871, 0, NULL, 27.445276585585326e0, 24.45e0, 'k32', 'web', NULL, 'logged'),
(1799094154514871, 1, NULL, 26.994521373861154e0, 26.85e0, 'k33', 'web', NULL, 'logged'),
(1799094154514871, 1, NULL, 25.097531380162685e0, 29.02e0, 'k34', 'O''Neil', NULL, 'logged'),
(1799094154514871, 0, NULL, 26.036021319446125e0, 24.45e0, 'k35', 'O''Neil', NULL, 'logged'),
(1799094154514871, 1, NULL, 26.21337835297291e0, 25.78e0, 'k36', 'web', NULL, 'logged'),
(1799094154514871, 1, NULL, 29.915936584901857e0, 28.84e0, 'k37', 'O''Neil', NULL, 'logged'),
(1799094154514871, 0, NULL, 29.647947746837357e0, 30.94e0, 'k38', 'O''Neil', NULL, 'logged'),
(1799094154514871, 0, NULL, 34.28043694839737e0, 36.01e0, 'k39', 'web', NULL, 'logged'),
(1799094154514871, 1, NULL, 27.7039275361726e0, 26.13e0, 'k40', 'web', NULL, 'logged'),
(1799094154514871, 1, NULL, 29.981735401038016e0, 30.13e0, 'k41', 'api', NULL, 'logged'),
(1799094154514871, 0, NULL, 30.26218159581684e0, 29.33e0, 'k42', 'web', NULL, 'logged'),
(1799094154514871, 0, NULL, 28.48209488442999e0, 27.02e0, 'k43', 'api', NULL, 'logged'),
(1799094154514871, 1, NULL, 26.849937594113552e0, 23.84e0, 'k44', 'web', NULL, 'logged'),
(1799094154514871, 0, NULL, 28.640768341854077e0, 25.62e0, 'k45', 'api', NULL, 'logged'),
(1799094154514871, 0, NULL, 32.16467107064896e0, 34.64e0, 'k46', 'O''Neil', NULL, 'logged'),
(1799094154514871, 0, NULL, 24.1687554201749e0, 23.38e0, 'k47', 'O''Neil', NULL, 'logged'),
(1799094154514871, 0, NULL, 28.123849983849478e0, 27.04e0, 'k48', 'api', NULL, 'logged'),
(1799094154514871, 1, NULL, 22.421421672261392e0, 24.78e0, 'k49', 'O''Neil', NULL, 'logged'),
(1799094154514871, 0, NULL, 34.30733231315133e0, 33.38e0, 'k50', 'web', NULL, 'logged'),
(1799094154514871, 0, NULL, 27.02659608373889e0, 30.94e0, 'k51', 'api', NULL, 'logged'),
(1799094154514871, 0, NULL, 26.35893265783811e0, 25.21e0, 'k52', 'O''Neil', NULL, 'logged'),
(1799094154514871, 0, NULL, 30.962693113707434e0, 33.01e0, 'k53', 'O''Neil', NULL, 'logged'),
(1799094154514871, 0, NULL, 22.309105326215963e0, 22.2e0, 'k54', 'api', NULL, 'logged'),
(1799094154514871, 0, NULL, 27.67832302566024e0, 25.98e0, 'k55', 'web', NULL, 'logged'),
(1799094154514871, 0, NULL, 22.211108823207574e0, 20.23e0, 'k56', 'O''Neil', NULL, 'logged'),
(1799094154514871, 0, NULL, 25.38151944855864e0, 25.28e0, 'k57', 'O''Neil', NULL, 'logged'),
(1799094154514871, 0, NULL, 38.44778932370902e0, 38.22e0, 'k58', 'web', NULL, 'logged'),
(1799094154514871, 0, NULL, 22.488586208981964e0, 21.01e0, 'k59', 'O''Neil', NULL, 'logged'),
(1799094154514871, 0, NULL, 21.296607268540118e0, 22.67e0, 'k60', 'O''Neil', NULL, 'logged'),
(1799094195786887, 3, 1, 6.1e0, 33.07e0, NULL, 'web', NULL, 'vendor'),
(1799094195786887, 3, 2, 3.16e0, 27.53e0, NULL, 'web', NULL, 'vendor'),
(1799094195786887, 3, 3, 1.33e0, 23.29e0, NULL, 'api', NULL, 'vendor'),
(1799094195786887, 3, 4, 1.13e0, 22.07e0, NULL, 'web', NULL, 'vendor'),
(1799094195786887, 3, 5, 7.51e0, 33.61e0, NULL, 'O''Neil', NULL, 'vendor'),
(1799094195786887, 3, 6, 8.3e0, 32.39e0, NULL, 'O''Neil', NULL, 'vendor'),
(1799094195786887, 3, 7, 5.85e0, 30.19e0, NULL, 'api', NULL, 'vendor'),
(1799094195786887, 3, 8, 6.84e0, 31.96e0, NULL, 'web', NULL, 'vendor'),
(1799094195786887, 3, 9, 5.35e0, 27.38e0, NULL, 'O''Neil', NULL, 'vendor'),
(1799094195786887, 3, 10, 8.48e0, 36.73e0, NULL, 'api', NULL, 'vendor'),
(1799094195786887, 3, 11, 7.53e0, 31.8e0, NULL, 'api', NULL, 'vendor'),
(1799094195786887, 3, 12, 1.02e0, 16.21e0, NULL, 'api', NULL, 'vendor'),
(1799094195786887, 3, 13, 7.86e0, 31.12e0, NULL, 'api', NULL, 'vendor'),
(1799094195786887, 3, 14, 1.27e0, 18.28e0, NULL, 'O''Neil', NULL, 'vendor'),
(1799094195786887, 3, 15, 6.84e0, 30.88e0, NULL, 'api', NULL, 'vendor'),
(1799094195786887, 3, 16, 2.41e0, 22.16e0, NULL, 'api', NULL, 'vendor'),
(1799094195786887, 3, 18, 5.33e0, 27.5e0, NULL, 'api', NULL, 'vendor'),
(1799094195786887, 3, 19, 3.4e0, 22.01e0, NULL, 'O''Neil', NULL, 'vendor'),
(1799094195786887, 3, 20, 4.38e0, 26.55e0, NULL, 'api', NULL, 'vendor'),
(1799094195786887, 3, 21, 1.23e0, 17.18e0, NULL, 'O''Neil', NULL, 'vendor'),
(1799094195786887, 3, 22, 1.99e0, 26.14e0, NULL, 'web', NULL, 'vendor'),
(1799094195786887, 3, 23, 6.36e0, 30.99e0, NULL, 'O''Neil', NULL, 'vendor'),
(1799094195786887, 3, 24, 6.18e0, 32.5e0, NULL, 'web', NULL, 'vendor'),
(1799094195786887, 3, 25, 5.92e0, 29.82e0, NULL, 'O''Neil', NULL, 'vendor'),
(1799094195786887, 3, 26, 4.07e0, 25.39e0, NULL, 'O''Neil', NULL, 'vendor'),
(1799094195786887, 3, 27, 8.98e0, 34.77e0, NULL, 'api', NULL, 'vendor'),
(1799094195786887, 3, 28, 8.85e0, 36.65e0, NULL, 'web', NULL, 'vendor'),
(1799094195786887, 3, 29, 6.48e0, 35.24e0, NULL, 'web', NULL, 'vendor'),
(1799094195786887, 3, 30, 6.2e0, 27.28e0, NULL, 'api', NULL, 'vendor'),
(1799094195786887, 3, 31, 6.51e0, 32.41e0, NULL, 'web', NULL, 'vendor'),
(1799094195786887, 3, 32, 4.11e0, 24.45e0, NULL, 'web', NULL, 'vendor'),
(1799094195786887, 3, 33, 2.08e0, 26.85e0, NULL, 'web', NULL, 'vendor'),
(1799094195786887, 3, 35, 5.2e0, 24.45e0, NULL, 'O''Neil', NULL, 'vendor'),
(1799094195786887, 3, 36, 3.48e0, 25.78e0, NULL, 'web', NULL, 'vendor'),
(1799094195786887, 3, 37, 4.89e0, 28.84e0, NULL, 'O''Neil', NULL, 'vendor'),
(1799094195786887, 3, 38, 8.12e0, 30.94e0, NULL, 'O''Neil', NULL, 'vendor'),
(1799094195786887, 3, 39, 8.47e0, 36.01e0, NULL, 'web', NULL, 'vendor'),
(1799094195786887, 3, 40, 3.86e0, 26.13e0, NULL, 'web', NULL, 'vendor'),
(1799094195786887, 3, 41, 5.57e0, 30.13e0, NULL, 'api', NULL, 'vendor'),
(1799094195786887, 3, 42, 3.57e0, 29.33e0, NULL, 'web', NULL, 'vendor'),
(1799094195786887, 3, 43, 5.75e0, 27.02e0, NULL, 'api', NULL, 'vendor'),
(1799094195786887, 3, 44, 3.7e0, 23.84e0, NULL, 'web', NULL, 'vendor'),
(1799094195786887, 3, 45, 4.13e0, 25.62e0, NULL, 'api', NULL, 'vendor'),
(1799094195786887, 3, 46, 8.12e0, 34.64e0, NULL, 'O''Neil', NULL, 'vendor'),
(1799094195786887, 3, 47, 2.82e0, 23.38e0, NULL, 'O''Neil', NULL, 'vendor'),
(1799094195786887, 3, 48, 5.99e0, 27.04e0, NULL, 'api', NULL, 'vendor'),
(1799094195786887, 3, 49, 1.67e0, 24.78e0, NULL, 'O''Neil', NULL, 'vendor'),
(1799094195786887, 3, 50, 7.66e0, 33.38e0, NULL, 'web', NULL, 'vendor'),
(1799094195786887, 3, 52, 2.91e0, 25.21e0, NULL, 'O''Neil', NULL, 'vendor'),
(1799094195786887, 3, 53, 8.01e0, 33.01e0, NULL, 'O''Neil', NULL, 'vendor'),
(1799094195786887, 3, 54, 1.47e0, 22.2e0, NULL, 'api', NULL, 'vendor'),
(1799094195786887, 3, 55, 3.69e0, 25.98e0, NULL, 'web', NULL, 'vendor'),
(1799094195786887, 3, 56, 2.2e0, 20.23e0, NULL, 'O''Neil', NULL, 'vendor'),
(1799094195786887, 3, 57, 4.6e0, 25.28e0, NULL, 'O''Neil', NULL, 'vendor'),
(1799094195786887, 3, 58, 7.37e0, 38.22e0, NULL, 'web', NULL, 'vendor'),
(1799094195786887, 3, 59, 2.85e0, 21.01e0, NULL, 'O''Neil', NULL, 'vendor'),
(1799094195786887, 3, 60, 1.42e0, 22.67e0, NULL, 'O''Neil', NULL, 'vendor')) AS v (c0, c1, c2, c3, c4, c5, c6, c7, c8);
-- next
CREATE TABLE lake.regsql.track_rows (
   model varchar,
   version integer,
   run_id bigint,
   dataset varchar,
   split varchar,
   row_id bigint,
   row_key varchar,
   segment varchar,
   period date,
   predicted_at timestamp(6),
   load_id varchar,
   predicted_value double,
   actual_value double,
   lower_bound double,
   upper_bound double,
   confidence_pct double
)
WITH (
   format = 'PARQUET',
   format_version = 2
);
-- next
INSERT INTO regsql.track_rows SELECT CAST(c0 AS varchar), CAST(c1 AS integer), CAST(c2 AS bigint), CAST(c3 AS varchar), CAST(c4 AS varchar), CAST(c5 AS bigint), CAST(c6 AS varchar), CAST(c7 AS varchar), CAST(c8 AS date), CAST(c9 AS timestamp(6)), CAST(c10 AS varchar), CAST(c11 AS double), CAST(c12 AS double), CAST(c13 AS double), CAST(c14 AS double), CAST(c15 AS double) FROM (VALUES
('logged', 1, 1799094237462241, 'offers', 'apply', NULL, 'k101', 'api', NULL, TIMESTAMP '2027-01-04 20:23:49.215566', '', 28.83407454205105e0, 31.0e0, 24.330161325556936e0, 33.33798775854516e0, 84.37989327548662e0),
('logged', 1, 1799094237462241, 'offers', 'apply', NULL, 'k102', 'web', NULL, TIMESTAMP '2027-01-04 20:23:49.215566', '', 33.0287364321084e0, 32.0e0, 27.86961255165484e0, 38.187860312561966e0, 84.37989327548662e0),
('logged', 1, 1799094237462241, 'offers', 'apply', NULL, 'k103', 'unseen', NULL, TIMESTAMP '2027-01-04 20:23:49.215566', '', 22.012014016516726e0, 33.0e0, 18.573713934921972e0, 25.45031409811148e0, 84.37989327548662e0)) AS v (c0, c1, c2, c3, c4, c5, c6, c7, c8, c9, c10, c11, c12, c13, c14, c15);
-- next
CREATE TABLE lake.regsql.row_numbers (
   table_name varchar,
   column_name varchar,
   load_id varchar
)
WITH (
   format = 'PARQUET',
   format_version = 2
);
-- next
INSERT INTO regsql.row_numbers SELECT CAST(c0 AS varchar), CAST(c1 AS varchar), CAST(c2 AS varchar) FROM (VALUES
('"released"."numbered"', 'n', '3bd6f5afa4034786803812b76a2c85c6')) AS v (c0, c1, c2);
-- next
CREATE TABLE lake.regsql.run_log (
   model varchar,
   version integer,
   run_id bigint,
   command varchar,
   started_at timestamp(6),
   finished_at timestamp(6),
   duration_seconds double,
   rows_read bigint,
   rows_skipped bigint,
   rows_written bigint,
   outcome varchar,
   message varchar
)
WITH (
   format = 'PARQUET',
   format_version = 2
);
-- next
INSERT INTO regsql.run_log SELECT CAST(c0 AS varchar), CAST(c1 AS integer), CAST(c2 AS bigint), CAST(c3 AS varchar), CAST(c4 AS timestamp(6)), CAST(c5 AS timestamp(6)), CAST(c6 AS double), CAST(c7 AS bigint), CAST(c8 AS bigint), CAST(c9 AS bigint), CAST(c10 AS varchar), CAST(c11 AS varchar) FROM (VALUES
('logged', 2, 1799094237462241, 'refresh', TIMESTAMP '2027-01-04 20:23:57.462227', TIMESTAMP '2027-01-04 20:24:05.002444', 7.54e0, 68, 0, 68, 'ok', 'Version 2 was accepted. RMSE 1.745 against version 1''s 1.745, on 15 rows that neither has trained on.
3 predictions of offers met their actual value: see track_record.
4 rows of offers had a level of "team" that training never saw, and got the average effect.
Missing, so imputed as in training, in 1 row of offers: "x".'),
('kernel', 1, 1799094180550053, 'fit', TIMESTAMP '2027-01-04 20:23:00.550040', TIMESTAMP '2027-01-04 20:23:03.957482', 3.407e0, 60, 0, 60, 'ok', '"price" is text that holds numbers, and was read as numbers.'),
('logged', 1, 1799094151276562, 'fit', TIMESTAMP '2027-01-04 20:22:31.276549', TIMESTAMP '2027-01-04 20:22:38.438445', 7.162e0, 60, 0, 60, 'ok', NULL),
('automatic', 1, 1799094189738615, 'fit', TIMESTAMP '2027-01-04 20:23:09.738603', TIMESTAMP '2027-01-04 20:23:14.291877', 4.553e0, 58, 0, 58, 'ok', NULL),
('grouped', 1, 1799094232236881, 'predict', TIMESTAMP '2027-01-04 20:23:52.236868', TIMESTAMP '2027-01-04 20:23:56.337182', 4.1e0, 6, 0, 6, 'ok', '4 rows of offers had a group too small or never seen, and got the pooled model.'),
('boosted', 1, 1799094176549254, 'fit', TIMESTAMP '2027-01-04 20:22:56.549242', TIMESTAMP '2027-01-04 20:22:59.618831', 3.069e0, 60, 0, 60, 'ok', NULL),
('vendor', 1, 1799094195253970, 'evaluate', TIMESTAMP '2027-01-04 20:23:15.253958', TIMESTAMP '2027-01-04 20:23:17.342878', 2.089e0, 60, 3, 57, 'ok', 'Skipped 3 rows of sales without both a prediction and an actual.'),
('keyless', 2, 1799094203088205, 'refresh', TIMESTAMP '2027-01-04 20:23:23.088188', TIMESTAMP '2027-01-04 20:23:28.134991', 5.047e0, 56, 0, 56, 'ok', 'There is no key, so rows are not identified. Name one with --key.
Version 2 was accepted. RMSE 2.062 against version 1''s 2.062, on 12 rows that neither has trained on.'),
('robust', 1, 1799094184872026, 'fit', TIMESTAMP '2027-01-04 20:23:04.872015', TIMESTAMP '2027-01-04 20:23:08.520100', 3.648e0, 60, 0, 60, 'ok', 'Test RMSE is 4.15, where cross-validation promised 2.363: the test rows differ from the training rows, and the bounds are too narrow for rows like them.'),
('gated', 1, 1799094213001206, 'fit', TIMESTAMP '2027-01-04 20:23:33.001194', TIMESTAMP '2027-01-04 20:23:36.020457', 3.019e0, 56, 0, 56, 'ok', NULL),
('tree', 1, 1799094170316239, 'fit', TIMESTAMP '2027-01-04 20:22:50.316225', TIMESTAMP '2027-01-04 20:22:55.033574', 4.717e0, 60, 0, 11, 'ok', NULL),
('keyless', 1, 1799094208846777, 'promote', TIMESTAMP '2027-01-04 20:23:28.846766', TIMESTAMP '2027-01-04 20:23:31.222203', 2.375e0, 56, 0, 56, 'ok', NULL),
('logged', 1, 1799094228093334, 'predict', TIMESTAMP '2027-01-04 20:23:48.093321', TIMESTAMP '2027-01-04 20:23:51.475310', 3.382e0, 8, 0, 8, 'ok', '4 rows of offers had a level of "team" that training never saw, and got the average effect.
Missing, so imputed as in training, in 1 row of offers: "x".'),
('leaky', 1, 1799094224291114, 'fit', TIMESTAMP '2027-01-04 20:23:44.291101', TIMESTAMP '2027-01-04 20:23:47.454454', 3.163e0, 40, 0, 40, 'ok', '"bill" all but gives away the target. If it is not known when a prediction is needed, --exclude it.'),
('gated', 2, 1799094217035749, 'refresh', TIMESTAMP '2027-01-04 20:23:37.035737', TIMESTAMP '2027-01-04 20:23:42.371765', 5.336e0, 56, 0, 56, 'rejected', 'Version 2 was rejected. RMSE 86.73 against version 1''s 1.828, on 14 rows that neither has trained on.'),
('grouped', 1, 1799094159296367, 'fit', TIMESTAMP '2027-01-04 20:22:39.296354', TIMESTAMP '2027-01-04 20:22:44.217272', 4.921e0, 60, 0, 60, 'ok', '3 groups got a model; 0 too small use the pooled one.'),
('keyless', 1, 1799094199009188, 'fit', TIMESTAMP '2027-01-04 20:23:19.009176', TIMESTAMP '2027-01-04 20:23:22.182776', 3.174e0, 56, 0, 56, 'ok', 'There is no key, so rows are not identified. Name one with --key.'),
('history', 1, 1799094165267398, 'fit', TIMESTAMP '2027-01-04 20:22:45.267386', TIMESTAMP '2027-01-04 20:22:49.350715', 4.083e0, 60, 0, 60, 'ok', 'Rows are taken as a history in the order of "day". If not, use --time none.')) AS v (c0, c1, c2, c3, c4, c5, c6, c7, c8, c9, c10, c11);
-- next
CREATE TABLE lake.released.leaky (
   id bigint,
   code varchar,
   day date,
   x double,
   z double,
   team varchar,
   flag boolean,
   price varchar,
   w bigint,
   y double
)
WITH (
   format = 'PARQUET',
   format_version = 2
);
-- next
INSERT INTO released.leaky SELECT CAST(c0 AS bigint), CAST(c1 AS varchar), CAST(c2 AS date), CAST(c3 AS double), CAST(c4 AS double), CAST(c5 AS varchar), CAST(c6 AS boolean), CAST(c7 AS varchar), CAST(c8 AS bigint), CAST(c9 AS double) FROM (VALUES
(1, 'k1', DATE '2024-01-03', 1.69e0, 4.15e0, 'web', FALSE, '$1,107.50', 2, 23.44e0),
(2, 'k2', DATE '2024-01-05', 2.89e0, 3.29e0, 'api', FALSE, '$1,114.50', 1, 23.25e0),
(3, 'k3', DATE '2024-01-07', 7.41e0, 3.41e0, 'api', TRUE, '$1,121.50', 2, 31.63e0),
(4, 'k4', DATE '2024-01-09', 5.66e0, 4.1e0, 'api', FALSE, '$1,128.50', 1, 26.9e0),
(5, 'k5', DATE '2024-01-11', 1.75e0, 2.14e0, 'web', FALSE, '$1,135.50', 2, 24.65e0),
(6, 'k6', DATE '2024-01-13', 4.47e0, 3.79e0, 'web', TRUE, '$1,142.50', 1, 27.91e0),
(7, 'k7', DATE '2024-01-15', 4.83e0, 4.39e0, 'api', FALSE, '$1,149.50', 2, 26.09e0),
(8, 'k8', DATE '2024-01-17', 2.28e0, 0.51e0, 'O''Neil', FALSE, '$1,156.50', 1, 23.26e0),
(9, 'k9', DATE '2024-01-19', 6.88e0, 4.25e0, 'web', TRUE, '$1,163.50', 2, 32.64e0),
(10, 'k10', DATE '2024-01-21', 1.91e0, 1.97e0, 'O''Neil', FALSE, '$1,170.50', 1, 21.74e0),
(11, 'k11', DATE '2024-01-23', 4.13e0, 2.4e0, 'O''Neil', FALSE, '$1,177.50', 2, 26.4e0),
(12, 'k12', DATE '2024-01-25', 5.13e0, 0.73e0, 'O''Neil', TRUE, '$1,184.50', 1, 29.75e0),
(13, 'k13', DATE '2024-01-27', 4.45e0, 3.49e0, 'api', FALSE, '$1,191.50', 2, 27.96e0),
(14, 'k14', DATE '2024-01-29', 5.69e0, 1.46e0, 'api', FALSE, '$1,198.50', 1, 31.42e0),
(15, 'k15', DATE '2024-01-31', 6.9e0, 4.36e0, 'O''Neil', TRUE, '$1,205.50', 2, 30.94e0),
(16, 'k16', DATE '2024-02-02', 8.65e0, 1.38e0, 'web', FALSE, '$1,212.50', 1, 36.88e0),
(17, 'k17', DATE '2024-02-04', NULL, 2.81e0, 'O''Neil', FALSE, '$1,219.50', 2, 23.39e0),
(18, 'k18', DATE '2024-02-06', 6.19e0, 2.0e0, 'O''Neil', TRUE, '$1,226.50', 1, 29.77e0),
(19, 'k19', DATE '2024-02-08', 6.57e0, 3.06e0, 'O''Neil', FALSE, '$1,233.50', 2, 30.61e0),
(20, 'k20', DATE '2024-02-10', 3.34e0, 0.98e0, 'api', FALSE, '$1,240.50', 1, 23.42e0),
(21, 'k21', DATE '2024-02-12', 1.01e0, 0.9e0, 'api', TRUE, '$1,247.50', 2, 22.29e0),
(22, 'k22', DATE '2024-02-14', 8.79e0, 3.73e0, 'O''Neil', FALSE, '$1,254.50', 1, 34.92e0),
(23, 'k23', DATE '2024-02-16', 3.39e0, 3.76e0, 'web', FALSE, '$1,261.50', 2, 24.72e0),
(24, 'k24', DATE '2024-02-18', 3.51e0, 2.83e0, 'web', TRUE, '$1,268.50', 1, 26.21e0),
(25, 'k25', DATE '2024-02-20', 8.13e0, 4.61e0, 'api', FALSE, '$1,275.50', 2, 30.85e0),
(26, 'k26', DATE '2024-02-22', 5.68e0, 1.03e0, 'web', FALSE, '$1,282.50', 1, 33.37e0),
(27, 'k27', DATE '2024-02-24', 4.77e0, 4.25e0, 'api', TRUE, '$1,289.50', 2, 25.93e0),
(28, 'k28', DATE '2024-02-26', 7.19e0, 0.84e0, 'O''Neil', FALSE, '$1,296.50', 1, 35.59e0),
(29, 'k29', DATE '2024-02-28', 1.24e0, 4.82e0, 'O''Neil', FALSE, '$1,303.50', 2, 17.46e0),
(30, 'k30', DATE '2024-03-01', 6.66e0, 3.12e0, 'O''Neil', TRUE, '$1,310.50', 1, 30.97e0),
(31, 'k31', DATE '2024-03-03', 3.99e0, 3.03e0, 'api', FALSE, '$1,317.50', 2, 25.11e0),
(32, 'k32', DATE '2024-03-05', 1.73e0, 4.85e0, 'web', FALSE, '$1,324.50', 1, 23.37e0),
(33, 'k33', DATE '2024-03-07', 6.28e0, 3.94e0, 'api', TRUE, '$1,331.50', 2, 29.36e0),
(34, 'k34', DATE '2024-03-09', NULL, 3.95e0, 'web', FALSE, '$1,338.50', 1, 37.32e0),
(35, 'k35', DATE '2024-03-11', 2.66e0, 0.27e0, 'O''Neil', FALSE, '$1,345.50', 2, 23.97e0),
(36, 'k36', DATE '2024-03-13', 6.04e0, 1.85e0, 'api', TRUE, '$1,352.50', 1, 30.04e0),
(37, 'k37', DATE '2024-03-15', 3.39e0, 0.42e0, 'api', FALSE, '$1,359.50', 2, 25.55e0),
(38, 'k38', DATE '2024-03-17', 6.93e0, 0.97e0, 'web', FALSE, '$1,366.50', 1, 37.39e0),
(39, 'k39', DATE '2024-03-19', 6.78e0, 1.07e0, 'web', TRUE, '$1,373.50', 2, 36.15e0),
(40, 'k40', DATE '2024-03-21', 2.75e0, 4.29e0, 'api', FALSE, '$1,380.50', 1, 20.9e0)) AS v (c0, c1, c2, c3, c4, c5, c6, c7, c8, c9);
-- next
CREATE TABLE lake.released.offers (
   id bigint,
   code varchar,
   day date,
   x double,
   z double,
   team varchar,
   flag boolean,
   price varchar,
   w bigint,
   y double
)
WITH (
   format = 'PARQUET',
   format_version = 2
);
-- next
INSERT INTO released.offers SELECT CAST(c0 AS bigint), CAST(c1 AS varchar), CAST(c2 AS date), CAST(c3 AS double), CAST(c4 AS double), CAST(c5 AS varchar), CAST(c6 AS boolean), CAST(c7 AS varchar), CAST(c8 AS bigint), CAST(c9 AS double) FROM (VALUES
(103, 'k103', DATE '2024-07-25', 2.15e0, 3.77e0, 'unseen', FALSE, '$1,821.50', 2, 33.0e0),
(102, 'k102', DATE '2024-07-23', NULL, 0.14e0, 'web', TRUE, '$1,814.50', 1, 32.0e0),
(104, 'k104', DATE '2024-07-27', 8.59e0, 2.69e0, NULL, FALSE, '$1,828.50', 1, NULL),
(105, 'k105', DATE '2024-07-29', 3.49e0, 1.65e0, 'api', TRUE, '$1,835.50', 2, NULL),
(106, 'k106', DATE '2024-07-31', 4.39e0, 3.94e0, 'web', FALSE, '$1,842.50', 1, NULL),
(107, 'k107', DATE '2024-08-02', 7.62e0, 1.52e0, 'unseen', FALSE, '$1,849.50', 2, NULL),
(108, 'k108', DATE '2024-08-04', 4.27e0, 2.27e0, NULL, TRUE, '$1,856.50', 1, NULL),
(101, 'k101', DATE '2024-07-21', 5.09e0, 2.75e0, 'api', FALSE, '$1,807.50', 2, 31.0e0)) AS v (c0, c1, c2, c3, c4, c5, c6, c7, c8, c9);
-- next
CREATE TABLE lake.released.sales (
   id bigint,
   code varchar,
   day date,
   x double,
   z double,
   team varchar,
   flag boolean,
   price varchar,
   w bigint,
   y double
)
WITH (
   format = 'PARQUET',
   format_version = 2
);
-- next
INSERT INTO released.sales SELECT CAST(c0 AS bigint), CAST(c1 AS varchar), CAST(c2 AS date), CAST(c3 AS double), CAST(c4 AS double), CAST(c5 AS varchar), CAST(c6 AS boolean), CAST(c7 AS varchar), CAST(c8 AS bigint), CAST(c9 AS double) FROM (VALUES
(1, 'k1', DATE '2024-01-03', 6.1e0, 2.02e0, 'web', FALSE, '$1,107.50', 2, 33.07e0),
(2, 'k2', DATE '2024-01-05', 3.16e0, 0.99e0, 'web', FALSE, '$1,114.50', 1, 27.53e0),
(3, 'k3', DATE '2024-01-07', 1.33e0, 0.45e0, 'api', TRUE, '$1,121.50', 2, 23.29e0),
(4, 'k4', DATE '2024-01-09', 1.13e0, 2.9e0, 'web', FALSE, '$1,128.50', 1, 22.07e0),
(5, 'k5', DATE '2024-01-11', 7.51e0, 1.49e0, 'O''Neil', FALSE, '$1,135.50', 2, 33.61e0),
(6, 'k6', DATE '2024-01-13', 8.3e0, 3.36e0, 'O''Neil', TRUE, '$1,142.50', 1, 32.39e0),
(7, 'k7', DATE '2024-01-15', 5.85e0, 1.0e0, 'api', FALSE, '$1,149.50', 2, 30.19e0),
(8, 'k8', DATE '2024-01-17', 6.84e0, 4.71e0, 'web', FALSE, '$1,156.50', 1, 31.96e0),
(9, 'k9', DATE '2024-01-19', 5.35e0, 1.83e0, 'O''Neil', TRUE, '$1,163.50', 2, 27.38e0),
(10, 'k10', DATE '2024-01-21', 8.48e0, 0.53e0, 'api', FALSE, '$1,170.50', 1, 36.73e0),
(11, 'k11', DATE '2024-01-23', 7.53e0, 3.15e0, 'api', FALSE, '$1,177.50', 2, 31.8e0),
(12, 'k12', DATE '2024-01-25', 1.02e0, 4.64e0, 'api', TRUE, '$1,184.50', 1, 16.21e0),
(13, 'k13', DATE '2024-01-27', 7.86e0, 2.2e0, 'api', FALSE, '$1,191.50', 2, 31.12e0),
(14, 'k14', DATE '2024-01-29', 1.27e0, 4.77e0, 'O''Neil', FALSE, '$1,198.50', 1, 18.28e0),
(15, 'k15', DATE '2024-01-31', 6.84e0, 2.5e0, 'api', TRUE, '$1,205.50', 2, 30.88e0),
(16, 'k16', DATE '2024-02-02', 2.41e0, 2.13e0, 'api', FALSE, '$1,212.50', 1, 22.16e0),
(17, 'k17', DATE '2024-02-04', NULL, 3.1e0, 'api', FALSE, '$1,219.50', 2, 32.48e0),
(18, 'k18', DATE '2024-02-06', 5.33e0, 4.98e0, 'api', TRUE, '$1,226.50', 1, 27.5e0),
(19, 'k19', DATE '2024-02-08', 3.4e0, 4.74e0, 'O''Neil', FALSE, '$1,233.50', 2, 22.01e0),
(20, 'k20', DATE '2024-02-10', 4.38e0, 2.3e0, 'api', FALSE, '$1,240.50', 1, 26.55e0),
(21, 'k21', DATE '2024-02-12', 1.23e0, 3.79e0, 'O''Neil', TRUE, '$1,247.50', 2, 17.18e0),
(22, 'k22', DATE '2024-02-14', 1.99e0, 2.49e0, 'web', FALSE, '$1,254.50', 1, 26.14e0),
(23, 'k23', DATE '2024-02-16', 6.36e0, 2.65e0, 'O''Neil', FALSE, '$1,261.50', 2, 30.99e0),
(24, 'k24', DATE '2024-02-18', 6.18e0, 3.93e0, 'web', TRUE, '$1,268.50', 1, 32.5e0),
(25, 'k25', DATE '2024-02-20', 5.92e0, 2.07e0, 'O''Neil', FALSE, '$1,275.50', 2, 29.82e0),
(26, 'k26', DATE '2024-02-22', 4.07e0, 3.67e0, 'O''Neil', FALSE, '$1,282.50', 1, 25.39e0),
(27, 'k27', DATE '2024-02-24', 8.98e0, 3.56e0, 'api', TRUE, '$1,289.50', 2, 34.77e0),
(28, 'k28', DATE '2024-02-26', 8.85e0, 4.66e0, 'web', FALSE, '$1,296.50', 1, 36.65e0),
(29, 'k29', DATE '2024-02-28', 6.48e0, 0.57e0, 'web', FALSE, '$1,303.50', 2, 35.24e0),
(30, 'k30', DATE '2024-03-01', 6.2e0, 3.65e0, 'api', TRUE, '$1,310.50', 1, 27.28e0),
(31, 'k31', DATE '2024-03-03', 6.51e0, 4.64e0, 'web', FALSE, '$1,317.50', 2, 32.41e0),
(32, 'k32', DATE '2024-03-05', 4.11e0, 4.84e0, 'web', FALSE, '$1,324.50', 1, 24.45e0),
(33, 'k33', DATE '2024-03-07', 2.08e0, 0.07e0, 'web', TRUE, '$1,331.50', 2, 26.85e0),
(34, 'k34', DATE '2024-03-09', NULL, 4.32e0, 'O''Neil', FALSE, '$1,338.50', 1, 29.02e0),
(35, 'k35', DATE '2024-03-11', 5.2e0, 4.91e0, 'O''Neil', FALSE, '$1,345.50', 2, 24.45e0),
(36, 'k36', DATE '2024-03-13', 3.48e0, 4.79e0, 'web', TRUE, '$1,352.50', 1, 25.78e0),
(37, 'k37', DATE '2024-03-15', 4.89e0, 0.74e0, 'O''Neil', FALSE, '$1,359.50', 2, 28.84e0),
(38, 'k38', DATE '2024-03-17', 8.12e0, 4.86e0, 'O''Neil', FALSE, '$1,366.50', 1, 30.94e0),
(39, 'k39', DATE '2024-03-19', 8.47e0, 4.45e0, 'web', TRUE, '$1,373.50', 2, 36.01e0),
(40, 'k40', DATE '2024-03-21', 3.86e0, 4.11e0, 'web', FALSE, '$1,380.50', 1, 26.13e0),
(41, 'k41', DATE '2024-03-23', 5.57e0, 2.4e0, 'api', FALSE, '$1,387.50', 2, 30.13e0),
(42, 'k42', DATE '2024-03-25', 3.57e0, 1.16e0, 'web', TRUE, '$1,394.50', 1, 29.33e0),
(43, 'k43', DATE '2024-03-27', 5.75e0, 4.01e0, 'api', FALSE, '$1,401.50', 2, 27.02e0),
(44, 'k44', DATE '2024-03-29', 3.7e0, 4.62e0, 'web', FALSE, '$1,408.50', 1, 23.84e0),
(45, 'k45', DATE '2024-03-31', 4.13e0, 1.33e0, 'api', TRUE, '$1,415.50', 2, 25.62e0),
(46, 'k46', DATE '2024-04-02', 8.12e0, 2.69e0, 'O''Neil', FALSE, '$1,422.50', 1, 34.64e0),
(47, 'k47', DATE '2024-04-04', 2.82e0, 2.21e0, 'O''Neil', FALSE, '$1,429.50', 2, 23.38e0),
(48, 'k48', DATE '2024-04-06', 5.99e0, 4.66e0, 'api', TRUE, '$1,436.50', 1, 27.04e0),
(49, 'k49', DATE '2024-04-08', 1.67e0, 0.2e0, 'O''Neil', FALSE, '$1,443.50', 2, 24.78e0),
(50, 'k50', DATE '2024-04-10', 7.66e0, 3.66e0, 'web', FALSE, '$1,450.50', 1, 33.38e0),
(51, 'k51', DATE '2024-04-12', NULL, 3.07e0, 'api', TRUE, '$1,457.50', 2, 30.94e0),
(52, 'k52', DATE '2024-04-14', 2.91e0, 0.14e0, 'O''Neil', FALSE, '$1,464.50', 1, 25.21e0),
(53, 'k53', DATE '2024-04-16', 8.01e0, 3.6e0, 'O''Neil', FALSE, '$1,471.50', 2, 33.01e0),
(54, 'k54', DATE '2024-04-18', 1.47e0, 0.08e0, 'api', TRUE, '$1,478.50', 1, 22.2e0),
(55, 'k55', DATE '2024-04-20', 3.69e0, 3.79e0, 'web', FALSE, '$1,485.50', 2, 25.98e0),
(56, 'k56', DATE '2024-04-22', 2.2e0, 2.56e0, 'O''Neil', FALSE, '$1,492.50', 1, 20.23e0),
(57, 'k57', DATE '2024-04-24', 4.6e0, 4.65e0, 'O''Neil', TRUE, '$1,499.50', 2, 25.28e0),
(58, 'k58', DATE '2024-04-26', 7.37e0, 0.33e0, 'web', FALSE, '$1,506.50', 1, 38.22e0),
(59, 'k59', DATE '2024-04-28', 2.85e0, 4.21e0, 'O''Neil', FALSE, '$1,513.50', 2, 21.01e0),
(60, 'k60', DATE '2024-04-30', 1.42e0, 0.33e0, 'O''Neil', TRUE, '$1,520.50', 1, 22.67e0)) AS v (c0, c1, c2, c3, c4, c5, c6, c7, c8, c9);
-- next
CREATE TABLE lake.released.expected (
   model varchar,
   version bigint,
   id bigint,
   predicted_value double,
   lower_bound double,
   upper_bound double,
   confidence_pct double
)
WITH (
   format = 'PARQUET',
   format_version = 2
);
-- next
INSERT INTO released.expected SELECT CAST(c0 AS varchar), CAST(c1 AS bigint), CAST(c2 AS bigint), CAST(c3 AS double), CAST(c4 AS double), CAST(c5 AS double), CAST(c6 AS double) FROM (VALUES
('keyless', 1, 103, 21.961443443064525e0, 16.464778605282767e0, 27.458108280846282e0, 74.97129525191744e0),
('keyless', 1, 104, 36.285346428090726e0, 30.78868159030897e0, 41.782011265872484e0, 84.85155750496996e0),
('keyless', 1, 105, 26.730607454808904e0, 21.233942617027147e0, 32.22727229259066e0, 79.43681284806384e0),
('keyless', 1, 106, 26.42869562714492e0, 20.93203078936316e0, 31.925360464926676e0, 79.20190646058168e0),
('keyless', 1, 107, 35.38561057045677e0, 29.888945732675012e0, 40.88227540823853e0, 84.46638407768245e0),
('keyless', 1, 108, 27.756893974636906e0, 22.26022913685515e0, 33.25355881241866e0, 80.19711844270336e0),
('keyless', 1, 102, 31.027363166756658e0, 25.5306983289749e0, 36.524028004538415e0, 82.28446030608558e0),
('keyless', 1, 101, 28.997946926333945e0, 23.501282088552188e0, 34.4946117641157e0, 81.04464136117835e0),
('logged', 1, 102, 33.0287364321084e0, 27.86961255165484e0, 38.187860312561966e0, 84.37989327548662e0),
('logged', 1, 101, 28.83407454205105e0, 24.330161325556936e0, 33.33798775854516e0, 84.37989327548662e0),
('logged', 1, 103, 22.012014016516726e0, 18.573713934921972e0, 25.45031409811148e0, 84.37989327548662e0),
('logged', 1, 104, 34.12619721288188e0, 28.79564878721182e0, 39.456745638551936e0, 84.37989327548662e0),
('logged', 1, 105, 26.96243417491005e0, 22.750873181262435e0, 31.173995168557667e0, 84.37989327548662e0),
('logged', 1, 106, 28.93117434537516e0, 24.41209403597253e0, 33.450254654777794e0, 84.37989327548662e0),
('logged', 1, 107, 34.45215491386545e0, 29.07069154742499e0, 39.83361828030591e0, 84.37989327548662e0),
('logged', 1, 108, 28.361348058425428e0, 23.931275223188678e0, 32.79142089366218e0, 84.37989327548664e0),
('gated', 2, 103, 106.56072759066235e0, 0.0e0, 357.970958681e0, 0.0e0),
('gated', 2, 102, 124.02293712265285e0, 0.0e0, 375.4331682129905e0, 0.0e0),
('gated', 2, 101, 112.99859473674003e0, 0.0e0, 364.4088258270777e0, 0.0e0),
('gated', 2, 104, 115.8113761809104e0, 0.0e0, 367.2216072712481e0, 0.0e0),
('gated', 2, 105, 116.45122004646706e0, 0.0e0, 367.8614511368047e0, 0.0e0),
('gated', 2, 106, 107.48502359286877e0, 0.0e0, 358.8952546832064e0, 0.0e0),
('gated', 2, 107, 120.01911376299742e0, 0.0e0, 371.4293448533351e0, 0.0e0),
('gated', 2, 108, 114.41607242859537e0, 0.0e0, 365.82630351893306e0, 0.0e0),
('history', 1, 101, 30.129946313431805e0, 21.885895993878925e0, 38.373996632984685e0, 72.63835045110015e0),
('history', 1, 104, 35.085159284229434e0, 26.841108964676554e0, 43.32920960378232e0, 76.50274221996042e0),
('history', 1, 105, 25.693511451730412e0, 17.449461132177532e0, 33.93756177128329e0, 67.91388232378934e0),
('history', 1, 106, 30.680699135180447e0, 22.436648815627567e0, 38.92474945473333e0, 73.12952262518775e0),
('history', 1, 107, 33.49357106501937e0, 25.249520745466487e0, 41.73762138457225e0, 75.3861709653201e0),
('history', 1, 108, 30.09201882311934e0, 21.84796850356646e0, 38.336069142672216e0, 72.603864273742e0),
('history', 1, 102, 31.37640074072578e0, 23.1323504211729e0, 39.62045106027866e0, 73.72531544431638e0),
('history', 1, 103, 24.21351993374108e0, 15.969469614188199e0, 32.45757025329396e0, 65.95269774030271e0),
('leaky', 1, 101, 31.0e0, 30.999999999999996e0, 31.000000000000004e0, 99.99999999999999e0),
('leaky', 1, 104, 28.0882e0, 28.088199999999997e0, 28.088200000000004e0, 99.99999999999999e0),
('leaky', 1, 105, 28.0934e0, 28.093399999999995e0, 28.093400000000003e0, 99.99999999999999e0),
('leaky', 1, 106, 28.08195e0, 28.081949999999996e0, 28.081950000000003e0, 99.99999999999999e0),
('leaky', 1, 107, 28.09405e0, 28.094049999999996e0, 28.094050000000003e0, 99.99999999999999e0),
('leaky', 1, 108, 28.0903e0, 28.090299999999996e0, 28.090300000000003e0, 99.99999999999999e0),
('leaky', 1, 102, 32.0e0, 31.999999999999996e0, 32.0e0, 100.0e0),
('leaky', 1, 103, 33.0e0, 33.0e0, 33.0e0, 100.0e0),
('tree', 1, 103, 22.58222222222222e0, 16.478650793650793e0, 28.68579365079365e0, 72.97178564399584e0),
('tree', 1, 102, 28.73e0, 22.626428571428573e0, 34.83357142857143e0, 78.75540748843916e0),
('tree', 1, 101, 28.73e0, 22.626428571428573e0, 34.83357142857143e0, 78.75540748843916e0),
('tree', 1, 104, 35.81e0, 29.706428571428575e0, 41.91357142857143e0, 82.95567878086729e0),
('tree', 1, 105, 25.580833333333334e0, 19.477261904761907e0, 31.684404761904762e0, 76.14006021993774e0),
('tree', 1, 106, 25.580833333333334e0, 19.477261904761907e0, 31.684404761904762e0, 76.14006021993774e0),
('tree', 1, 107, 31.9425e0, 25.83892857142857e0, 38.04607142857142e0, 80.89200460649158e0),
('tree', 1, 108, 25.580833333333334e0, 19.477261904761907e0, 31.684404761904762e0, 76.14006021993774e0),
('boosted', 1, 103, 26.838319059801695e0, 17.933928249202015e0, 35.74270987040137e0, 66.8220994364113e0),
('boosted', 1, 104, 30.132994362411317e0, 21.228603551811638e0, 39.037385173010996e0, 70.44969808341634e0),
('boosted', 1, 105, 27.59949472222005e0, 18.69510391162037e0, 36.50388553281973e0, 67.73712381252092e0),
('boosted', 1, 106, 27.59949472222005e0, 18.69510391162037e0, 36.50388553281973e0, 67.73712381252092e0),
('boosted', 1, 107, 30.132994362411317e0, 21.228603551811638e0, 39.037385173010996e0, 70.44969808341634e0),
('boosted', 1, 108, 27.59949472222005e0, 18.69510391162037e0, 36.50388553281973e0, 67.73712381252092e0),
('boosted', 1, 101, 28.659831263294716e0, 19.755440452695037e0, 37.5642220738944e0, 68.93076330842278e0),
('boosted', 1, 102, 28.659831263294716e0, 19.755440452695037e0, 37.5642220738944e0, 68.93076330842278e0),
('keyless', 2, 103, 21.961443443064525e0, 16.464778605282767e0, 27.458108280846282e0, 74.97129525191744e0),
('keyless', 2, 101, 28.997946926333945e0, 23.501282088552188e0, 34.4946117641157e0, 81.04464136117835e0),
('keyless', 2, 102, 31.027363166756658e0, 25.5306983289749e0, 36.524028004538415e0, 82.28446030608558e0),
('keyless', 2, 104, 36.285346428090726e0, 30.78868159030897e0, 41.782011265872484e0, 84.85155750496996e0),
('keyless', 2, 105, 26.730607454808904e0, 21.233942617027147e0, 32.22727229259066e0, 79.43681284806384e0),
('keyless', 2, 106, 26.42869562714492e0, 20.93203078936316e0, 31.925360464926676e0, 79.20190646058168e0),
('keyless', 2, 107, 35.38561057045677e0, 29.888945732675012e0, 40.88227540823853e0, 84.46638407768245e0),
('keyless', 2, 108, 27.756893974636906e0, 22.26022913685515e0, 33.25355881241866e0, 80.19711844270336e0),
('grouped', 1, 102, 33.80749061705811e0, 29.60883341901026e0, 38.006147815105955e0, 87.58068960040072e0),
('grouped', 1, 104, 35.26487697612976e0, 31.066219778081916e0, 39.46353417417761e0, 88.0939406058616e0),
('grouped', 1, 105, 25.878765828766966e0, 21.68010863071912e0, 30.077423026814813e0, 83.77566679249982e0),
('grouped', 1, 108, 27.685357218717357e0, 23.48670002066951e0, 31.884014416765204e0, 84.83437593064812e0),
('grouped', 1, 101, 28.19372034513102e0, 23.995063147083172e0, 32.39237754317887e0, 85.10782845736446e0),
('grouped', 1, 103, 21.547684617199497e0, 17.34902741915165e0, 25.746341815247344e0, 80.5145783751798e0),
('grouped', 1, 106, 27.149630997023557e0, 22.95097379897571e0, 31.348288195071405e0, 84.53512241655089e0),
('grouped', 1, 107, 34.4551345705187e0, 30.256477372470854e0, 38.65379176856655e0, 87.81413205786635e0),
('gated', 1, 102, 31.300977368179865e0, 26.110978069120122e0, 36.49097666723961e0, 83.41905034462016e0),
('gated', 1, 101, 28.686880001605438e0, 23.496880702545695e0, 33.87687930066518e0, 81.90810817081088e0),
('gated', 1, 103, 21.45185902268206e0, 16.26185972362232e0, 26.641858321741804e0, 75.80629588525586e0),
('gated', 1, 104, 36.21458597200669e0, 31.024586672946945e0, 41.40458527106643e0, 85.66875981111166e0),
('gated', 1, 105, 26.305802541344704e0, 21.11580324228496e0, 31.495801840404447e0, 80.27051525646235e0),
('gated', 1, 106, 26.07362521290855e0, 20.883625913848807e0, 31.263624511968292e0, 80.09483047838597e0),
('gated', 1, 107, 35.24416336638533e0, 30.054164067325587e0, 40.43416266544507e0, 85.27415945413026e0),
('gated', 1, 108, 27.38782482058247e0, 22.197825521522727e0, 32.577824119642216e0, 81.04997628304034e0),
('logged', 2, 104, 34.12619721288188e0, 28.79564878721182e0, 39.456745638551936e0, 84.37989327548662e0),
('logged', 2, 105, 26.96243417491005e0, 22.750873181262435e0, 31.173995168557667e0, 84.37989327548662e0),
('logged', 2, 106, 28.93117434537516e0, 24.41209403597253e0, 33.450254654777794e0, 84.37989327548662e0),
('logged', 2, 107, 34.45215491386545e0, 29.07069154742499e0, 39.83361828030591e0, 84.37989327548662e0),
('logged', 2, 108, 28.361348058425428e0, 23.931275223188678e0, 32.79142089366218e0, 84.37989327548664e0),
('logged', 2, 103, 22.012014016516726e0, 18.573713934921972e0, 25.45031409811148e0, 84.37989327548662e0),
('logged', 2, 102, 33.0287364321084e0, 27.86961255165484e0, 38.187860312561966e0, 84.37989327548662e0),
('logged', 2, 101, 28.83407454205105e0, 24.330161325556936e0, 33.33798775854516e0, 84.37989327548662e0),
('kernel', 1, 103, 28.54335842744319e0, 21.900928342110472e0, 35.185788512775915e0, 76.72863162820282e0),
('kernel', 1, 102, 28.671390736245243e0, 22.028960650912524e0, 35.31382082157796e0, 76.83255009693121e0),
('kernel', 1, 101, 28.66878734663115e0, 22.02635726129843e0, 35.31121743196387e0, 76.83044627936358e0),
('kernel', 1, 104, 28.751537662120327e0, 22.109107576787608e0, 35.39396774745305e0, 76.89713098689671e0),
('kernel', 1, 105, 28.600381209297744e0, 21.957951123965024e0, 35.242811294630464e0, 76.77502954690226e0),
('kernel', 1, 106, 28.638927966419445e0, 21.996497881086725e0, 35.281358051752164e0, 76.80628935160807e0),
('kernel', 1, 107, 28.720473377224472e0, 22.078043291891753e0, 35.36290346255719e0, 76.87214274608645e0),
('kernel', 1, 108, 28.642632370254972e0, 22.000202284922253e0, 35.28506245558769e0, 76.80928903646857e0),
('robust', 1, 101, 27.293745399409573e0, 22.71615425549054e0, 31.871336543328606e0, 83.22842439932023e0),
('robust', 1, 103, 23.721263358797007e0, 19.143672214877974e0, 28.29885450271604e0, 80.7025828486431e0),
('robust', 1, 104, 33.98712760782134e0, 29.40953646390231e0, 38.56471875174037e0, 86.53139742569593e0),
('robust', 1, 105, 25.96214898289191e0, 21.384557838972878e0, 30.539740126810944e0, 82.3682117110741e0),
('robust', 1, 106, 25.436988248427568e0, 20.859397104508535e0, 30.0145793923466e0, 82.00419365998644e0),
('robust', 1, 107, 33.98104859798463e0, 29.4034574540656e0, 38.55863974190366e0, 86.52898797187054e0),
('robust', 1, 108, 27.021306997489944e0, 22.44371585357091e0, 31.598898141408977e0, 83.05932742504183e0),
('robust', 1, 102, 28.87497191268754e0, 24.297380768768505e0, 33.45256305660657e0, 84.14685507656664e0),
('automatic', 1, 102, 32.5918760047864e0, 29.174682847234866e0, 36.00906916233794e0, 89.51519956368976e0),
('automatic', 1, 101, 27.774412641554537e0, 24.357219484003004e0, 31.19160579910607e0, 87.69661414031518e0),
('automatic', 1, 104, 35.36186044103182e0, 31.94466728348029e0, 38.77905359858336e0, 90.33650063958054e0),
('automatic', 1, 105, 25.603673309961493e0, 22.18648015240996e0, 29.020866467513027e0, 86.65350429923653e0),
('automatic', 1, 106, 27.716032677650894e0, 24.29883952009936e0, 31.133225835202428e0, 87.67069877101487e0),
('automatic', 1, 107, 34.491233665536676e0, 31.074040507985142e0, 37.908426823088206e0, 90.0925748534012e0),
('automatic', 1, 108, 27.24351456538875e0, 23.826321407837217e0, 30.660707722940284e0, 87.45685638558223e0),
('automatic', 1, 103, 21.749201939415794e0, 18.33200878186426e0, 25.166395096967328e0, 84.28819058708264e0)) AS v (c0, c1, c2, c3, c4, c5, c6);
-- next
CREATE TABLE lake.released.numbered (
   n bigint,
   x double,
   z double,
   y double
)
WITH (
   format = 'PARQUET',
   format_version = 2
);
-- next
INSERT INTO released.numbered SELECT CAST(c0 AS bigint), CAST(c1 AS double), CAST(c2 AS double), CAST(c3 AS double) FROM (VALUES
(13, 4.46e0, 2.44e0, 261.90000000000003e0),
(37, 5.13e0, 1.59e0, 290.2e0),
(5, 5.8e0, 0.86e0, 299.3e0),
(21, 3.77e0, 4.82e0, 229.8e0),
(29, 1.86e0, 0.06e0, 244.1e0),
(45, 6.54e0, 2.2e0, 346.9e0),
(53, 8.18e0, 2.82e0, 371.2e0),
(9, 3.2e0, 0.1e0, 247.39999999999998e0),
(33, 6.44e0, 0.55e0, 360.0e0),
(1, 3.09e0, 2.96e0, 253.0e0),
(17, NULL, 3.75e0, 328.40000000000003e0),
(25, 3.55e0, 0.21e0, 285.3e0),
(41, 8.14e0, 2.62e0, 316.90000000000003e0),
(49, 1.81e0, 4.55e0, 188.29999999999998e0),
(2, 3.39e0, 3.83e0, 25.9e0),
(3, 7.51e0, 2.04e0, 33.48e0),
(4, 1.74e0, 0.98e0, 21.56e0),
(6, 6.83e0, 0.91e0, 32.95e0),
(7, 2.5e0, 3.02e0, 21.6e0),
(8, 1.44e0, 0.56e0, 22.67e0),
(10, 6.26e0, 4.16e0, 29.02e0),
(11, 5.5e0, 0.5e0, 29.6e0),
(12, 2.2e0, 2.25e0, 23.87e0),
(14, 6.35e0, 3.1e0, 30.7e0),
(15, 4.38e0, 2.52e0, 24.85e0),
(16, 6.07e0, 4.69e0, 30.88e0),
(18, 6.46e0, 2.87e0, 29.56e0),
(19, 4.13e0, 3.09e0, 25.19e0),
(20, 2.5e0, 2.53e0, 22.15e0),
(22, 5.09e0, 1.13e0, 32.8e0),
(23, 8.13e0, 3.45e0, 33.46e0),
(24, 7.2e0, 2.78e0, 34.53e0),
(26, 8.39e0, 1.48e0, 37.5e0),
(27, 4.77e0, 4.64e0, 27.7e0),
(28, 6.55e0, 3.92e0, 27.06e0),
(30, 1.84e0, 1.48e0, 21.96e0),
(31, 2.62e0, 0.05e0, 24.94e0),
(32, 8.08e0, 4.14e0, 35.97e0),
(34, NULL, 0.29e0, 35.51e0),
(35, 6.16e0, 4.91e0, 29.41e0),
(36, 4.25e0, 2.23e0, 29.58e0),
(38, 5.75e0, 0.25e0, 30.37e0),
(39, 7.9e0, 1.95e0, 37.89e0),
(40, 4.51e0, 1.83e0, 30.7e0),
(42, 5.91e0, 0.03e0, 31.91e0),
(43, 7.63e0, 0.74e0, 33.26e0),
(44, 4.98e0, 1.05e0, 30.05e0),
(46, 3.71e0, 1.51e0, 24.81e0),
(47, 5.18e0, 3.07e0, 29.41e0),
(48, 2.73e0, 1.43e0, 27.13e0),
(50, 1.31e0, 4.81e0, 19.34e0),
(51, NULL, 0.3e0, 36.68e0),
(52, 4.65e0, 1.05e0, 27.97e0),
(54, 7.68e0, 3.85e0, 32.48e0),
(55, 4.08e0, 0.32e0, 31.15e0),
(56, 8.79e0, 0.92e0, 37.53e0)) AS v (c0, c1, c2, c3);
-- next
CREATE TABLE lake.released.keyless (
   x double,
   z double,
   y double
)
WITH (
   format = 'PARQUET',
   format_version = 2
);
-- next
INSERT INTO released.keyless SELECT CAST(c0 AS double), CAST(c1 AS double), CAST(c2 AS double) FROM (VALUES
(3.09e0, 2.96e0, 25.3e0),
(3.39e0, 3.83e0, 25.9e0),
(7.51e0, 2.04e0, 33.48e0),
(1.74e0, 0.98e0, 21.56e0),
(5.8e0, 0.86e0, 29.93e0),
(6.83e0, 0.91e0, 32.95e0),
(2.5e0, 3.02e0, 21.6e0),
(1.44e0, 0.56e0, 22.67e0),
(3.2e0, 0.1e0, 24.74e0),
(6.26e0, 4.16e0, 29.02e0),
(5.5e0, 0.5e0, 29.6e0),
(2.2e0, 2.25e0, 23.87e0),
(4.46e0, 2.44e0, 26.19e0),
(6.35e0, 3.1e0, 30.7e0),
(4.38e0, 2.52e0, 24.85e0),
(8.08e0, 4.14e0, 35.97e0),
(6.44e0, 0.55e0, 36.0e0),
(NULL, 0.29e0, 35.51e0),
(6.16e0, 4.91e0, 29.41e0),
(4.25e0, 2.23e0, 29.58e0),
(5.13e0, 1.59e0, 29.02e0),
(5.75e0, 0.25e0, 30.37e0),
(7.9e0, 1.95e0, 37.89e0),
(4.51e0, 1.83e0, 30.7e0),
(8.14e0, 2.62e0, 31.69e0),
(5.91e0, 0.03e0, 31.91e0),
(7.63e0, 0.74e0, 33.26e0),
(4.98e0, 1.05e0, 30.05e0),
(6.54e0, 2.2e0, 34.69e0),
(3.71e0, 1.51e0, 24.81e0),
(5.18e0, 3.07e0, 29.41e0),
(2.73e0, 1.43e0, 27.13e0),
(1.81e0, 4.55e0, 18.83e0),
(1.31e0, 4.81e0, 19.34e0),
(NULL, 0.3e0, 36.68e0),
(4.65e0, 1.05e0, 27.97e0),
(8.18e0, 2.82e0, 37.12e0),
(7.68e0, 3.85e0, 32.48e0),
(4.08e0, 0.32e0, 31.15e0),
(8.79e0, 0.92e0, 37.53e0),
(6.07e0, 4.69e0, 30.88e0),
(NULL, 3.75e0, 32.84e0),
(6.46e0, 2.87e0, 29.56e0),
(4.13e0, 3.09e0, 25.19e0),
(2.5e0, 2.53e0, 22.15e0),
(3.77e0, 4.82e0, 22.98e0),
(5.09e0, 1.13e0, 32.8e0),
(8.13e0, 3.45e0, 33.46e0),
(7.2e0, 2.78e0, 34.53e0),
(3.55e0, 0.21e0, 28.53e0),
(8.39e0, 1.48e0, 37.5e0),
(4.77e0, 4.64e0, 27.7e0),
(6.55e0, 3.92e0, 27.06e0),
(1.86e0, 0.06e0, 24.41e0),
(1.84e0, 1.48e0, 21.96e0),
(2.62e0, 0.05e0, 24.94e0)) AS v (c0, c1, c2);
-- next
CREATE TABLE lake.released.scored (
   id bigint,
   code varchar,
   day date,
   x double,
   z double,
   team varchar,
   flag boolean,
   price varchar,
   w bigint,
   y double,
   predicted_value double,
   lower_bound double,
   upper_bound double,
   confidence_pct double
)
COMMENT 'Predictions written by regsql for the model "logged".'
WITH (
   format = 'PARQUET',
   format_version = 2
);
-- next
INSERT INTO released.scored SELECT CAST(c0 AS bigint), CAST(c1 AS varchar), CAST(c2 AS date), CAST(c3 AS double), CAST(c4 AS double), CAST(c5 AS varchar), CAST(c6 AS boolean), CAST(c7 AS varchar), CAST(c8 AS bigint), CAST(c9 AS double), CAST(c10 AS double), CAST(c11 AS double), CAST(c12 AS double), CAST(c13 AS double) FROM (VALUES
(101, 'k101', DATE '2024-07-21', 5.09e0, 2.75e0, 'api', FALSE, '$1,807.50', 2, 31.0e0, 28.83407454205105e0, 24.330161325556936e0, 33.33798775854516e0, 84.37989327548662e0),
(104, 'k104', DATE '2024-07-27', 8.59e0, 2.69e0, NULL, FALSE, '$1,828.50', 1, NULL, 34.12619721288188e0, 28.79564878721182e0, 39.456745638551936e0, 84.37989327548662e0),
(105, 'k105', DATE '2024-07-29', 3.49e0, 1.65e0, 'api', TRUE, '$1,835.50', 2, NULL, 26.96243417491005e0, 22.750873181262435e0, 31.173995168557667e0, 84.37989327548662e0),
(106, 'k106', DATE '2024-07-31', 4.39e0, 3.94e0, 'web', FALSE, '$1,842.50', 1, NULL, 28.93117434537516e0, 24.41209403597253e0, 33.450254654777794e0, 84.37989327548662e0),
(107, 'k107', DATE '2024-08-02', 7.62e0, 1.52e0, 'unseen', FALSE, '$1,849.50', 2, NULL, 34.45215491386545e0, 29.07069154742499e0, 39.83361828030591e0, 84.37989327548662e0),
(108, 'k108', DATE '2024-08-04', 4.27e0, 2.27e0, NULL, TRUE, '$1,856.50', 1, NULL, 28.361348058425428e0, 23.931275223188678e0, 32.79142089366218e0, 84.37989327548664e0),
(102, 'k102', DATE '2024-07-23', NULL, 0.14e0, 'web', TRUE, '$1,814.50', 1, 32.0e0, 33.0287364321084e0, 27.86961255165484e0, 38.187860312561966e0, 84.37989327548662e0),
(103, 'k103', DATE '2024-07-25', 2.15e0, 3.77e0, 'unseen', FALSE, '$1,821.50', 2, 33.0e0, 22.012014016516726e0, 18.573713934921972e0, 25.45031409811148e0, 84.37989327548662e0)) AS v (c0, c1, c2, c3, c4, c5, c6, c7, c8, c9, c10, c11, c12, c13);
-- next
CREATE VIEW lake.regsql.stored_rows COMMENT 'Internal to regsql: every stored prediction, current or not.' SECURITY DEFINER AS
SELECT
  model shard
, set_id
, split_code
, row_id
, predicted_value
, actual_value
, CAST(null AS VARCHAR) row_key
, CAST(null AS VARCHAR) segment
, CAST(null AS DATE) period
FROM
  "regsql".plain_rows
UNION ALL SELECT
  model
, set_id
, split_code
, row_id
, predicted_value
, actual_value
, row_key
, segment
, period
FROM
  "regsql".labelled_rows;
-- next
CREATE VIEW lake.regsql.current_sets COMMENT 'Internal to regsql: the sets of predictions that each model''s current run shows.' SECURITY DEFINER AS
SELECT
  s.model shard
, s.set_id
, s.model
, s.version
, s.dataset
, s.training_mean
, s.level
, s.lowest
, s.below
, s.above
, s.spread
, s.knot_1
, s.knot_2
, s.knot_3
, s.knot_4
, s.knot_5
, s.slope_1
, s.slope_2
, s.slope_3
, s.slope_4
, s.slope_5
FROM
  ("regsql".prediction_sets s
INNER JOIN "regsql".model_state m ON ((m.model = s.model) AND (m.run_id = s.run_id)));
-- next
CREATE VIEW lake.regsql.predictions COMMENT 'One row per scored row, with its bounds.' SECURITY DEFINER AS
SELECT
  model
, version
, dataset
, split
, segment
, period
, row_id
, row_key
, predicted_value
, actual_value
, lower_bound
, upper_bound
, (CASE WHEN (predicted_value < lowest) THEN 0 WHEN ((upper_bound - lower_bound) < (2 * ABS(predicted_value))) THEN (100 * (1 - (((upper_bound - lower_bound) / 2) / ABS(predicted_value)))) WHEN ((upper_bound IS NOT NULL) AND (predicted_value <> 0)) THEN 0 END) confidence_pct
FROM
  (
   SELECT
     model
   , version
   , dataset
   , segment
   , period
   , row_id
   , row_key
   , predicted_value
   , actual_value
   , lowest
   , (CASE split_code WHEN 0 THEN 'train' WHEN 1 THEN 'test' WHEN 2 THEN 'unlabelled' ELSE 'apply' END) split
   , (CASE WHEN ((predicted_value - (below * spread)) < lowest) THEN lowest ELSE (predicted_value - (below * spread)) END) lower_bound
   , (CASE WHEN ((possible + (above * spread)) < lowest) THEN lowest ELSE (possible + (above * spread)) END) upper_bound
   FROM
     (
      SELECT
        s.model
      , s.version
      , s.dataset
      , s.lowest
      , s.below
      , s.above
      , r.split_code
      , r.segment
      , r.period
      , r.row_id
      , r.row_key
      , r.predicted_value
      , r.actual_value
      , (CASE WHEN (r.predicted_value < s.lowest) THEN s.lowest ELSE r.predicted_value END) possible
      , (((((s.spread + (s.slope_1 * (LEAST(GREATEST(r.predicted_value, s.knot_1), s.knot_2) - s.knot_1))) + (s.slope_2 * (LEAST(GREATEST(r.predicted_value, s.knot_2), s.knot_3) - s.knot_2))) + (s.slope_3 * (LEAST(GREATEST(r.predicted_value, s.knot_3), s.knot_4) - s.knot_3))) + (s.slope_4 * (LEAST(GREATEST(r.predicted_value, s.knot_4), s.knot_5) - s.knot_4))) + (s.slope_5 * (GREATEST(r.predicted_value, s.knot_5) - s.knot_5))) spread
      FROM
        ("regsql".stored_rows r
      INNER JOIN "regsql".current_sets s ON ((s.shard = r.shard) AND (s.set_id = r.set_id)))
   )  spreads
)  bounded;
-- next
CREATE VIEW lake.regsql.residuals COMMENT 'One row per scored row that has an actual value, with its error.' SECURITY DEFINER AS
SELECT
  model
, version
, dataset
, split
, segment
, period
, row_id
, row_key
, predicted_value
, actual_value
, lower_bound
, upper_bound
, confidence_pct
, (predicted_value - actual_value) error
, ((100 * (predicted_value - actual_value)) / NULLIF(ABS(actual_value), 0)) error_pct
, ((100 * ABS((predicted_value - actual_value))) / NULLIF(ABS(actual_value), 0)) abs_error_pct
, (actual_value - predicted_value) residual
, (actual_value BETWEEN lower_bound AND upper_bound) covered
FROM
  "regsql".predictions
WHERE (actual_value IS NOT NULL);
-- next
CREATE VIEW lake.regsql.metrics COMMENT 'RMSE, MAE and other errors per dataset and split, computed from the prediction rows.' SECURITY DEFINER AS
SELECT
  s.model
, s.version
, s.dataset
, (CASE split_code WHEN 0 THEN 'train' WHEN 1 THEN 'test' WHEN 2 THEN 'unlabelled' ELSE 'apply' END) split
, COUNT(*) n
, SQRT(AVG(((predicted_value - actual_value) * (predicted_value - actual_value)))) rmse
, AVG(ABS((predicted_value - actual_value))) mae
, (CASE WHEN (MIN(actual_value) < MAX(actual_value)) THEN (1 - (AVG(((predicted_value - actual_value) * (predicted_value - actual_value))) / NULLIF(VAR_POP(actual_value), 0))) END) r2
, AVG((predicted_value - actual_value)) bias
, ((100 * SUM((ABS((predicted_value - actual_value)) / NULLIF(ABS(actual_value), 0)))) / NULLIF(COUNT(NULLIF(actual_value, 0)), 0)) mape_pct
, COUNT(NULLIF(actual_value, 0)) n_mape
, MAX(ABS((predicted_value - actual_value))) max_abs_error
FROM
  ("regsql".stored_rows r
INNER JOIN "regsql".current_sets s ON ((s.shard = r.shard) AND (s.set_id = r.set_id)))
WHERE (actual_value IS NOT NULL)
GROUP BY s.model, s.version, s.dataset, split_code;
-- next
CREATE VIEW lake.regsql.segment_metrics COMMENT 'The metrics per dataset, split, segment and month, with the sums that roll them up.' SECURITY DEFINER AS
SELECT
  model
, version
, dataset
, split
, COUNT(*) n
, SQRT(AVG(((predicted_value - actual_value) * (predicted_value - actual_value)))) rmse
, AVG(ABS((predicted_value - actual_value))) mae
, (CASE WHEN (MIN(actual_value) < MAX(actual_value)) THEN (1 - (AVG(((predicted_value - actual_value) * (predicted_value - actual_value))) / NULLIF(VAR_POP(actual_value), 0))) END) r2
, AVG((predicted_value - actual_value)) bias
, ((100 * SUM((ABS((predicted_value - actual_value)) / NULLIF(ABS(actual_value), 0)))) / NULLIF(COUNT(NULLIF(actual_value, 0)), 0)) mape_pct
, COUNT(NULLIF(actual_value, 0)) n_mape
, MAX(ABS((predicted_value - actual_value))) max_abs_error
, segment
, period
, SUM(((predicted_value - actual_value) * (predicted_value - actual_value))) sum_squared_error
, SUM(ABS((predicted_value - actual_value))) sum_abs_error
FROM
  "regsql".predictions
WHERE (actual_value IS NOT NULL)
GROUP BY model, version, dataset, split, segment, period;
-- next
CREATE VIEW lake.regsql.predictive_confidence COMMENT 'How much better than always predicting the training mean, and whether the bounds hold.' SECURITY DEFINER AS
SELECT
  r.model
, r.version
, r.dataset
, r.split
, (CASE WHEN (rmse < baseline_rmse) THEN (100 * (1 - (rmse / baseline_rmse))) WHEN (baseline_rmse > 0) THEN 0 END) predictive_confidence_pct
, mean_confidence_pct
, level
, coverage
, within_5_pct
, within_25_pct
, n
, baseline_rmse
FROM
  (
   SELECT
     r.model
   , r.version
   , r.dataset
   , r.split
   , s.level
   , COUNT(*) n
   , SQRT(AVG(((predicted_value - actual_value) * (predicted_value - actual_value)))) rmse
   , SQRT(AVG(((training_mean - actual_value) * (training_mean - actual_value)))) baseline_rmse
   , AVG(confidence_pct) mean_confidence_pct
   , AVG(CAST(CAST(covered AS INTEGER) AS DOUBLE)) coverage
   , AVG(CAST((CASE WHEN ((20 * ABS(error)) <= ABS(actual_value)) THEN 100 ELSE 0 END) AS DOUBLE)) within_5_pct
   , AVG(CAST((CASE WHEN ((4 * ABS(error)) <= ABS(actual_value)) THEN 100 ELSE 0 END) AS DOUBLE)) within_25_pct
   FROM
     ("regsql".residuals r
   INNER JOIN (
      SELECT
        model
      , MAX(level) level
      , MAX(training_mean) training_mean
      FROM
        "regsql".current_sets
      GROUP BY model
   )  s ON (s.model = r.model))
   GROUP BY r.model, r.version, r.dataset, r.split, s.level
)  r;
-- next
CREATE VIEW lake.regsql.current_metrics COMMENT 'The metrics as recorded by each model''s current run. It scans no predictions.' SECURITY DEFINER AS
SELECT
  h.model
, h.version
, h.dataset
, h.split
, h.n
, h.rmse
, h.mae
, h.r2
, h.bias
, h.mape_pct
, h.n_mape
, h.max_abs_error
, h.run_id
, h.recorded_at
FROM
  ("regsql".metric_history h
INNER JOIN "regsql".model_state m ON ((m.model = h.model) AND (m.metrics_run_id = h.run_id)));
-- next
CREATE VIEW lake.regsql.models COMMENT 'One row per model: its current version, its error and its health. It scans no predictions.' SECURITY DEFINER AS
SELECT
  m.model
, m.version
, v.algorithm
, v.source
, v.target
, v.cv_rmse
, t.rmse test_rmse
, t.mae test_mae
, m.refreshed_at
, m.status
, r.outcome last_outcome
, m.pinned
, v.settings
FROM
  ((("regsql".model_state m
INNER JOIN "regsql".version_rows v ON ((v.model = m.model) AND (v.version = m.version)))
LEFT JOIN "regsql".current_metrics t ON ((t.model = m.model) AND (t.version = m.version) AND (t.split = 'test')))
LEFT JOIN (
   SELECT
     model
   , outcome
   , ROW_NUMBER() OVER (PARTITION BY model ORDER BY run_id DESC) age
   FROM
     "regsql".run_log
)  r ON ((r.model = m.model) AND (r.age = 1)));
-- next
CREATE VIEW lake.regsql.coefficients COMMENT 'One row per term of a linear model, in the term''s own units; with --by, per group too.' SECURITY DEFINER AS
SELECT
  c.model
, c.version
, c.segment
, c.term
, c.estimate
, c.std_error
, c.t_value
, c.p_value
, c.lower_bound
, c.upper_bound
, c.scale
, c."position"
FROM
  ("regsql".coefficient_rows c
INNER JOIN "regsql".model_state m ON ((m.model = c.model) AND (m.version = c.version)));
-- next
CREATE VIEW lake.regsql.features COMMENT 'One row per input: what was done to it and how much it matters, or why it was left out.' SECURITY DEFINER AS
SELECT
  f.model
, f.version
, f.feature
, f.kind
, f.n_missing
, f.treatment
, f.importance
, f.used
FROM
  ("regsql".feature_rows f
INNER JOIN "regsql".model_state m ON ((m.model = f.model) AND (m.version = f.version)));
-- next
CREATE VIEW lake.regsql.candidates COMMENT 'One row per setting that the search tried or skipped.' SECURITY DEFINER AS
SELECT
  c.model
, c.version
, c.algorithm
, c.settings
, c.train_rmse
, c.cv_rmse
, c.chosen
, c.reason
, c.degree
, c."position"
FROM
  ("regsql".candidate_rows c
INNER JOIN "regsql".model_state m ON ((m.model = c.model) AND (m.version = c.version)));
-- next
CREATE VIEW lake.regsql.versions COMMENT 'Every version of every model, rejected ones included, with all its resolved options.' SECURITY DEFINER AS
SELECT
  v.model
, v.version
, (v.version = m.version) is_current
, v.outcome
, v.reason
, v.algorithm
, v.settings
, v.source
, v.target
, v.n_train
, v.cv_rmse
, v.created_at
, v.run_id
, v.options
, v.notes
FROM
  ("regsql".version_rows v
INNER JOIN "regsql".model_state m ON ((m.model = v.model) AND (v.run_id <= m.run_id)));
-- next
CREATE VIEW lake.regsql.runs COMMENT 'Every run of every model, failed and interrupted ones included.' SECURITY DEFINER AS
SELECT
  model
, run_id
, command
, version
, started_at
, finished_at
, duration_seconds
, rows_read
, rows_skipped
, rows_written
, outcome
, message
FROM
  "regsql".run_log;
-- next
CREATE VIEW lake.regsql.track_record COMMENT 'Past predictions whose actual value came later, from all versions.' SECURITY DEFINER AS
SELECT
  model
, version
, dataset
, split
, segment
, period
, row_id
, row_key
, predicted_value
, actual_value
, lower_bound
, upper_bound
, confidence_pct
, predicted_at
FROM
  "regsql".track_rows;
-- next
CREATE VIEW lake.regsql.track_record_metrics COMMENT 'The error that users lived with, per dataset, segment and month, over all versions.' SECURITY DEFINER AS
SELECT
  model
, MAX(version) version
, dataset
, MIN(split) split
, COUNT(*) n
, SQRT(AVG(((predicted_value - actual_value) * (predicted_value - actual_value)))) rmse
, AVG(ABS((predicted_value - actual_value))) mae
, (CASE WHEN (MIN(actual_value) < MAX(actual_value)) THEN (1 - (AVG(((predicted_value - actual_value) * (predicted_value - actual_value))) / NULLIF(VAR_POP(actual_value), 0))) END) r2
, AVG((predicted_value - actual_value)) bias
, ((100 * SUM((ABS((predicted_value - actual_value)) / NULLIF(ABS(actual_value), 0)))) / NULLIF(COUNT(NULLIF(actual_value, 0)), 0)) mape_pct
, COUNT(NULLIF(actual_value, 0)) n_mape
, MAX(ABS((predicted_value - actual_value))) max_abs_error
, segment
, period
, SUM(((predicted_value - actual_value) * (predicted_value - actual_value))) sum_squared_error
, SUM(ABS((predicted_value - actual_value))) sum_abs_error
FROM
  (
   SELECT
     model
   , version
   , dataset
   , split
   , segment
   , predicted_value
   , actual_value
   , COALESCE(period, CAST(DATE_TRUNC('month', predicted_at) AS DATE)) period
   FROM
     "regsql".track_record
)  t
GROUP BY model, dataset, segment, period;
-- next
CREATE VIEW lake.released.grouped_live COMMENT 'Predictions written by regsql for the model "grouped".' SECURITY INVOKER AS
SELECT
  "id"
, "code"
, "day"
, "x"
, "z"
, "team"
, "flag"
, "price"
, "w"
, "y"
, _r7_ predicted_value
, _r11_ lower_bound
, _r12_ upper_bound
, (CASE WHEN (_r7_ < 0E0) THEN 0 WHEN ((_r12_ - _r11_) < (2 * ABS(_r7_))) THEN (100 * (1 - (((_r12_ - _r11_) / 2) / ABS(_r7_)))) WHEN (_r7_ <> 0) THEN 0 END) confidence_pct
FROM
  (
   SELECT
     *
   , GREATEST((_r7_ - (4.198657198047847E0 * _r9_)), 0E0) _r11_
   , GREATEST((GREATEST(_r7_, 0E0) + (4.198657198047847E0 * _r9_)), 0E0) _r12_
   FROM
     (
      SELECT
        *
      , 1E0 _r9_
      FROM
        (
         SELECT
           *
         , (((((COALESCE(_r2_, -2.4267699524667402E-1) + ((((CASE WHEN (ABS(CAST("x" AS DOUBLE)) < 1E60) THEN CAST("x" AS DOUBLE) ELSE 5.136304347826086E0 END) - 5E0) * 5E-1) * COALESCE(_r3_, 9.85950133879122E-1))) + ((((CASE WHEN (ABS(CAST("z" AS DOUBLE)) < 1E60) THEN CAST("z" AS DOUBLE) ELSE 2.8093877551020405E0 END) - 3E0) * 5E-1) * COALESCE(_r4_, -4.713678863736913E-1))) + ((((CASE WHEN (ABS(CAST(CAST("flag" AS BIGINT) AS DOUBLE)) < 1E60) THEN CAST(CAST("flag" AS BIGINT) AS DOUBLE) ELSE 3.0612244897959184E-1 END) - 2.5E-1) * 2E0) * COALESCE(_r5_, 6.789254684366379E-2))) * 4E0) + 2.9E1) _r7_
         FROM
           ((
            SELECT *
            FROM
              "released"."offers"
            WHERE (id > 102)
         )  _source_
         LEFT JOIN (
            SELECT *
            FROM
              (
 VALUES 
                 ROW ('O''Neil', -4.3345630821659553E-1, 9.917873482030939E-1, -5.210643751275152E-1, 3.738990842829473E-4)
               , ROW ('api', -2.7420099392012565E-1, 8.398325875483041E-1, -2.21411329524244E-1, -1.4324395145352317E-2)
               , ROW ('web', 1.8370799096496254E-1, 1.1002498154123075E0, -5.504051253416E-1, 1.040672781955352E-1)
            )  weights (_r1_, _r2_, _r3_, _r4_, _r5_)
         )  _r6_ ON (_r1_ = CAST("team" AS VARCHAR)))
      )  _r8_
   )  _r10_
)  _r13_;
-- next
CREATE VIEW lake.released.live COMMENT 'Predictions written by regsql for the model "logged".' SECURITY INVOKER AS
SELECT
  "id"
, "code"
, "day"
, "x"
, "z"
, "team"
, "flag"
, "price"
, "w"
, "y"
, _r1_ predicted_value
, _r5_ lower_bound
, _r6_ upper_bound
, (CASE WHEN (_r1_ < 0E0) THEN 0 WHEN ((_r6_ - _r5_) < (2 * ABS(_r1_))) THEN (100 * (1 - (((_r6_ - _r5_) / 2) / ABS(_r1_)))) WHEN (_r1_ <> 0) THEN 0 END) confidence_pct
FROM
  (
   SELECT
     *
   , GREATEST((_r1_ - (1.562010672451337E-1 * _r3_)), 0E0) _r5_
   , GREATEST((GREATEST(_r1_, 0E0) + (1.562010672451337E-1 * _r3_)), 0E0) _r6_
   FROM
     (
      SELECT
        *
      , (1.714819267223571E1 + (1E0 * (GREATEST(_r1_, 1.714819267223571E1) - 1.714819267223571E1))) _r3_
      FROM
        (
         SELECT
           *
         , (EXP(LEAST(GREATEST((((((-1.0434564187051773E-1 + (((CASE WHEN (ABS(CAST("x" AS DOUBLE)) < 1E60) THEN (CASE WHEN (CAST("x" AS DOUBLE) > 0) THEN LN(CAST("x" AS DOUBLE)) ELSE 1.980262729617973E-2 END) ELSE 1.4437610377039551E0 END) - 1.5E0) * 1.1491384340348934E0)) + (((CASE WHEN (ABS(CAST("z" AS DOUBLE)) < 1E60) THEN CAST("z" AS DOUBLE) ELSE 3.0451111111111104E0 END) - 3E0) * -1.5018575374736956E-1)) + ELEMENT_AT(CAST(JSON '[0.17212624021191064,0.0,0.10847553340037845,0.4706575237331002]' AS ARRAY(DOUBLE)), (COALESCE(ELEMENT_AT(CAST(JSON '{"O''Neil":1,"api":2,"web":3}' AS MAP(VARCHAR, INTEGER)), COALESCE(CAST("team" AS VARCHAR), '(missing)')), 0) + 1))) * 2.5E-1) + 3.3125E0), -1.5E2), 1.5E2)) * 1.0020759391676464E0) _r1_
         FROM
           "released"."offers"
      )  _r2_
   )  _r4_
)  _r7_;
-- next
CREATE VIEW lake.released.my_errors SECURITY DEFINER AS
SELECT
  model
, split
, rmse
FROM
  regsql.metrics
