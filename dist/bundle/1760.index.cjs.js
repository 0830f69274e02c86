"use strict";exports.id=1760,exports.ids=[1760],exports.modules={61760:((Z,u,a)=>{a.d(u,{parseRecord:()=>K});var o=a(78552),g=a(59553),e=a(94343),h=a(43759),s=a(87975);const m=e.Ikc({server:e.YjP(),tools:e.aig(),reached:e.
aig(),calls:e.aig(),unreached:e.YOg(e.Ikc({name:e.YjP(),hint:e.YjP()})),faults:e.YOg(e.Ikc({rule:e.YjP(),subject:e.YjP(),message:e.YjP()})),duration_ms:e.aig(),starting_ms:e.aig(),left_out:e.lqM(e.YjP()),
packed:e.lqM(e.YjP())}),q=e.Ikc({tools:e.aig(),reached:e.aig(),servers:e.YOg(m),unavailable:e.lqM(e.Ikc({reason:e.YjP(),fails:e.zMY()}))}),k=e.Ikc({severity:e.k5n(["regression","changed"]),server:e.YjP(),
subject:e.YjP(),message:e.YjP(),call:e.YjP(),diff:e.YjP(),fixture:e.YjP()});var r=a(15382);const d=e.k5n(["regression","fixed","new","removed","changed","unchanged"]),f=e.Ikc({step_id:e.YjP(),change:d,
diff:e.lqM(e.YjP()),latency:e.lqM(e.Ikc({base_ms:e.aig(),head_ms:e.aig()}))}),v=e.Ikc({case_name:e.YjP(),change:d,renamed_from:e.lqM(e.YjP()),base_status:e.lqM(e.k5n(r.sf)),head_status:e.lqM(e.k5n([...r.
sf,"draft"])),detail:e.lqM(e.YjP()),steps:e.YOg(f),metrics:e.YOg(e.Ikc({name:e.YjP(),base:e.aig(),head:e.aig()}))}),O=e.Ikc({severity:e.k5n(["breaking","routing","compatible"]),server:e.YjP(),subject:e.
YjP(),message:e.YjP(),before:e.lqM(e.YjP()),after:e.lqM(e.YjP()),folded:e.lqM(e.YOg(e.YjP()))}),I=e.Ikc({case_name:e.lqM(e.YjP()),weakened:e.zMY(),message:e.YjP()}),S=e.Ikc({cases:e.YOg(v),contract:e.
YOg(O),behaviour:e.lqM(e.YOg(k)),edits:e.YOg(I),new_lint:e.YOg(s.S3),uncompared:e.lqM(e.YOg(e.YjP()))});var Y=a(72932);const j=e.Ikc({min_pass_rate:e.aig(),lookback_runs:e.aig(),fail_on:e.YOg(e.k5n(Y.
Rp)),lint:e.g1P(e.YjP(),e.k5n(["error","warning","off"])),tool_list_budget:e.lqM(e.aig())}),b=e.Ikc({gate:j,timeout:e.aig(),mask:e.YOg(e.YjP()),probe:e.zMY(),probe_skip:e.YOg(e.YjP()),overridden:e.YOg(
e.YjP())}),i=e.Ikc({contract:e.lqM(s.ML),error:e.lqM(e.YjP()),http_status:e.lqM(e.aig())}),_=e.Ikc({capable:e.lqM(i),other_generation:e.lqM(i),second_session:e.lqM(i),anonymous:e.lqM(i),revisions:e.lqM(
e.YOg(e.YjP()))});var p=a(73811);const w=e.Ikc({name:e.YjP(),arguments:s.pr,failed:e.lqM(e.YjP()),primitive:e.lqM(e.k5n(["resource","prompt"])),stubbed:e.lqM(e.zMY())}),z=e.KCZ([e.Ikc({role:e.k5n(["us\
er","assistant"]),text:e.YjP()}),e.Ikc({role:e.euz("tool"),call:w,result:e.YjP()})]),y=e.Ikc({request_hash:e.YjP(),answer:s.Sm}),x=e.Ikc({model:e.lqM(e.YjP()),transcript:e.YOg(z),live_calls:e.aig(),reused_calls:e.
aig(),input_tokens:e.aig(),output_tokens:e.aig(),answers:e.YOg(y)}),C=e.Ikc({name:e.YjP(),score:e.mee(e.aig()),threshold:e.mee(e.aig()),passed:e.zMY(),reason:e.lqM(e.YjP()),error:e.lqM(e.YjP())}),R=e.
Ikc({type:e.YjP(),passed:e.zMY(),message:e.YjP(),line:e.lqM(e.aig()),expected:e.lqM(e.YjP()),received:e.lqM(e.YjP())}),E=e.Ikc({step_id:e.YjP(),unnamed:e.lqM(e.euz(!0)),phase:e.lqM(e.k5n(["before","af\
ter"])),kind:e.k5n([...s.J3,"request","say"]),tool:e.YjP(),status:e.k5n(["pass","fail","error","skip"]),mode:e.k5n(["live","simulation"]),duration_ms:e.aig(),output:e.YjP(),mime_types:e.lqM(e.YOg(e.YjP())),
size:e.lqM(e.aig()),hidden_words:e.lqM(e.YjP()),structured:e.lqM(e.YjP()),truncated:e.lqM(e.Ikc({bytes:e.aig(),sha256:e.YjP(),stable_start:e.YjP(),stable_sha256:e.YjP(),exact_sha256:e.lqM(e.YjP())})),
requests:e.lqM(e.YOg(p.zE)),assertions:e.YOg(R),error:e.lqM(e.YjP()),error_kind:e.lqM(e.k5n(["start","timeout","crash","refusal","protocol"])),file:e.lqM(e.YjP()),line:e.lqM(e.aig()),server:e.lqM(e.YjP()),
input:s.Sm,client:e.lqM(s.pr),expect:s.pr}),$=e.Ikc({literals:e.g1P(e.YjP(),e.YjP()),patterns:e.YOg(e.YjP()),at:e.aig()}),F=e.Ikc({case_name:e.YjP(),status:e.k5n(r.sf),mode:e.k5n(["live","simulation",
"transcript"]),duration_ms:e.aig(),steps:e.YOg(E),error:e.lqM(e.YjP()),file:e.lqM(e.YjP()),row:e.lqM(e.Ikc({line:e.aig(),digest:e.YjP()})),simulation_asked:e.lqM(e.euz(!0)),needs_env:e.lqM(e.YOg(e.YjP())),
servers:e.YOg(e.YjP()),stderr:e.lqM(e.YjP()),known_failure:e.lqM(e.YjP()),notes:e.lqM(e.YOg(e.YjP())),requests:e.lqM(e.YOg(p.zE)),volatile:$,models:e.lqM(x),reused:e.lqM(e.zMY()),metrics:e.lqM(e.YOg(C)),
trials:e.lqM(e.Ikc({passed:e.aig(),total:e.aig(),required:e.aig()}))}),H=e.Ikc({id:e.YjP(),name:e.lqM(e.YjP()),cases:e.YOg(e.YjP()),contract:e.lqM(s.ML),error:e.lqM(e.YjP()),looks:e.lqM(_),protocol_version:e.
lqM(e.YjP()),stdout_noise:e.YOg(e.YjP()),outlives_input:e.lqM(e.zMY()),starts:e.aig(),startup_ms:e.aig()}),J=e.Ikc({index:e.aig(),total:e.aig()}),P=e.Ikc({rule:e.k5n([...Y.Rp,"pass_rate","lookback","n\
o_run","server","baseline","budget","untested","probes"]),message:e.YjP()}),L=e.Ikc({passed:e.zMY(),reasons:e.YOg(P),waived:e.lqM(e.Ikc({by:e.YjP(),reasons:e.YOg(P),findings:e.lqM(e.YOg(e.YjP()))})),pass_rate:e.
mee(e.aig()),min_pass_rate:e.aig(),runs:e.aig()}),M=e.Ikc({run_id:e.YjP().check(h.Fk(/^[\w-]{1,100}$/)),suite_name:e.YjP(),fixtures:e.YjP(),partial:e.zMY(),commit:e.mee(e.YjP()),started_at:e.aig(),ended_at:e.
aig(),total_cases:e.aig(),passed:e.aig(),failed:e.aig()}),A=e.Ikc({...M.shape,failing_cases:e.YOg(e.YjP())}),D=e.Ikc({...M.shape,format_version:e.euz(r.Hp),dirty:e.zMY(),shard:e.lqM(J),isolation:e.lqM(
e.k5n(Y.Ce)),cases:e.YOg(F),not_run:e.YOg(e.Ikc({case_name:e.YjP(),reason:e.k5n(["draft","filter","shard"])})),servers:e.YOg(H),probes:e.lqM(q),lint:e.YOg(s.S3),coverage:s.iU,settings:j,configured:e.lqM(
b),history:e.lqM(e.YOg(A)),comparison:e.lqM(e.Ikc({...S.shape,base_run_id:e.YjP(),base_commit:e.mee(e.YjP())})),gate:e.lqM(L)});function K(l){const t=(0,g.qF)(l);if(!(0,g.OW)(t))throw new o.eb("it is \
not a run record: it is not a JSON object, or was cut short");if(typeof t.format_version=="number"&&t.format_version>r.Hp)throw new o.eb(`it has format version ${t.format_version}, which needs a newer\
 mcp-eval than this one`);const n=D.safeParse(t).error?.issues[0]?.path;if(n)throw new o.eb(`it is not a valid run record: ${n.join(".")} is missing or wrong`);const c=t;if(!N(c))throw new o.eb("it is\
 not a valid run record: its totals disagree with its cases");return c}function N({cases:l,passed:t,failed:n,total_cases:c}){const U=l.filter(({status:W})=>W==="pass");return t===U.length&&n===l.filter(
r.DI).length&&c===t+n}})};
