"use strict";exports.id=8030,exports.ids=[8030],exports.modules={21916:((Ve,me)=>{var J;J=!0,me.Io=me.kp=void 0;var Z=new Uint32Array(65536),h=function(p,ne){for(var A=p.length,te=ne.length,se=1<<A-1,oe=-1,fe=0,R=A,
C=A;C--;)Z[p.charCodeAt(C)]|=1<<C;for(C=0;C<te;C++){var de=Z[ne.charCodeAt(C)],_e=de|fe;de|=(de&oe)+oe^oe,fe|=~(de|oe),oe&=de,fe&se&&R++,oe&se&&R--,fe=fe<<1|1,oe=oe<<1|~(_e|fe),fe&=_e}for(C=A;C--;)Z[p.
charCodeAt(C)]=0;return R},j=function(p,ne){for(var A=ne.length,te=p.length,se=[],oe=[],fe=Math.ceil(A/32),R=Math.ceil(te/32),C=0;C<fe;C++)oe[C]=-1,se[C]=0;for(var de=0;de<R-1;de++){for(var _e=0,V=-1,
W=de*32,F=Math.min(32,te)+W,O=W;O<F;O++)Z[p.charCodeAt(O)]|=1<<O;for(var C=0;C<A;C++){var ee=Z[ne.charCodeAt(C)],le=oe[C/32|0]>>>C&1,X=se[C/32|0]>>>C&1,B=ee|_e,G=((ee|X)&V)+V^V|ee|X,D=_e|~(G|V),ue=V&G;
D>>>31^le&&(oe[C/32|0]^=1<<C),ue>>>31^X&&(se[C/32|0]^=1<<C),D=D<<1|le,ue=ue<<1|X,V=ue|~(B|D),_e=D&B}for(var O=W;O<F;O++)Z[p.charCodeAt(O)]=0}for(var ce=0,pe=-1,ye=de*32,v=Math.min(32,te-ye)+ye,O=ye;O<
v;O++)Z[p.charCodeAt(O)]|=1<<O;for(var d=te,C=0;C<A;C++){var ee=Z[ne.charCodeAt(C)],le=oe[C/32|0]>>>C&1,X=se[C/32|0]>>>C&1,B=ee|ce,G=((ee|X)&pe)+pe^pe|ee|X,D=ce|~(G|pe),ue=pe&G;d+=D>>>te-1&1,d-=ue>>>te-
1&1,D>>>31^le&&(oe[C/32|0]^=1<<C),ue>>>31^X&&(se[C/32|0]^=1<<C),D=D<<1|le,ue=ue<<1|X,pe=ue|~(B|D),ce=D&B}for(var O=ye;O<v;O++)Z[p.charCodeAt(O)]=0;return d},m=function(p,ne){if(p.length<ne.length){var A=ne;
ne=p,p=A}return ne.length===0?p.length:p.length<=32?h(p,ne):j(p,ne)};me.Io=m;var T=function(p,ne){for(var A=1/0,te=0,se=0;se<ne.length;se++){var oe=m(p,ne[se]);oe<A&&(A=oe,te=se)}return ne[te]};me.kp=
T}),43759:((Ve,me,J)=>{J.d(me,{$O:()=>X,$S:()=>In,Af:()=>it,Au:()=>on,Be:()=>se,Bj:()=>W,Ct:()=>F,Dl:()=>_e,E4:()=>rn,ER:()=>Ne,Eb:()=>$e,F7:()=>x,FO:()=>Wn,Fk:()=>un,Fn:()=>C,G1:()=>k,G8:()=>Ce,GZ:()=>zn,
HL:()=>be,Hi:()=>Zn,Il:()=>Ke,Jf:()=>cn,Jg:()=>Qe,K2:()=>Dn,KA:()=>Je,KB:()=>pe,Kn:()=>P,L4:()=>bn,LK:()=>q,MB:()=>ot,Mu:()=>A,NC:()=>Ye,Nd:()=>yn,Ny:()=>le,OC:()=>vn,P:()=>Te,Pw:()=>O,R8:()=>B,Rl:()=>p,
T2:()=>En,TL:()=>An,Tx:()=>Xe,UI:()=>$n,Uy:()=>G,W7:()=>Ue,WN:()=>Oe,YA:()=>kn,YY:()=>De,Zm:()=>Re,_L:()=>Mn,_z:()=>ee,aC:()=>de,aZ:()=>v,bR:()=>xe,bS:()=>je,cU:()=>ce,d$:()=>ae,dR:()=>Tn,dZ:()=>xn,db:()=>y,
ej:()=>sn,em:()=>Fe,f2:()=>S,fI:()=>Fn,fU:()=>Gn,fs:()=>V,g6:()=>ge,gP:()=>D,hH:()=>Un,ii:()=>tn,jw:()=>gn,lo:()=>an,m9:()=>Be,mI:()=>ln,nA:()=>oe,pY:()=>fe,q0:()=>Vn,qF:()=>Ln,qG:()=>H,qm:()=>Le,rk:()=>d,
rt:()=>ue,sw:()=>Ae,tB:()=>te,vL:()=>wn,vN:()=>ye,wA:()=>R,xY:()=>fn,z$:()=>nn});var Z=J(44890),h=J(29396),j=J(56985),m=J(54723);function T(u){return u.checks&&(u.checks=[...u.checks]),u}function p(u,a){
return new u(T({type:"string",...m.A2(a)}))}function ne(u,a){return new u(T({type:"string",coerce:!0,...util.normalizeParams(a)}))}function A(u,a){return new u({type:"string",format:"email",check:"str\
ing_format",abort:!1,...m.A2(a)})}function te(u,a){return new u({type:"string",format:"guid",check:"string_format",abort:!1,...m.A2(a)})}function se(u,a){return new u({type:"string",format:"uuid",check:"\
string_format",abort:!1,...m.A2(a)})}function oe(u,a){return new u({type:"string",format:"uuid",check:"string_format",abort:!1,version:"v4",...m.A2(a)})}function fe(u,a){return new u({type:"string",format:"\
uuid",check:"string_format",abort:!1,version:"v6",...m.A2(a)})}function R(u,a){return new u({type:"string",format:"uuid",check:"string_format",abort:!1,version:"v7",...m.A2(a)})}function C(u,a){return new u(
{type:"string",format:"url",check:"string_format",abort:!1,...m.A2(a)})}function de(u,a){return new u({type:"string",format:"emoji",check:"string_format",abort:!1,...m.A2(a)})}function _e(u,a){return new u(
{type:"string",format:"nanoid",check:"string_format",abort:!1,...m.A2(a)})}function V(u,a){return new u({type:"string",format:"cuid",check:"string_format",abort:!1,...m.A2(a)})}function W(u,a){return new u(
{type:"string",format:"cuid2",check:"string_format",abort:!1,...m.A2(a)})}function F(u,a){return new u({type:"string",format:"ulid",check:"string_format",abort:!1,...m.A2(a)})}function O(u,a){return new u(
{type:"string",format:"xid",check:"string_format",abort:!1,...m.A2(a)})}function ee(u,a){return new u({type:"string",format:"ksuid",check:"string_format",abort:!1,...m.A2(a)})}function le(u,a){return new u(
{type:"string",format:"ipv4",check:"string_format",abort:!1,...m.A2(a)})}function X(u,a){return new u({type:"string",format:"ipv6",check:"string_format",abort:!1,...m.A2(a)})}function B(u,a){return new u(
{type:"string",format:"mac",check:"string_format",abort:!1,...m.A2(a)})}function G(u,a){return new u({type:"string",format:"cidrv4",check:"string_format",abort:!1,...m.A2(a)})}function D(u,a){return new u(
{type:"string",format:"cidrv6",check:"string_format",abort:!1,...m.A2(a)})}function ue(u,a){return new u({type:"string",format:"base64",check:"string_format",abort:!1,...m.A2(a)})}function ce(u,a){return new u(
{type:"string",format:"base64url",check:"string_format",abort:!1,...m.A2(a)})}function pe(u,a){return new u({type:"string",format:"e164",check:"string_format",abort:!1,...m.A2(a)})}function ye(u,a){return new u(
{type:"string",format:"credit_card",check:"string_format",abort:!1,...m.A2(a)})}function v(u,a){return new u({type:"string",format:"iban",check:"string_format",abort:!1,...m.A2(a)})}function d(u,a){return new u(
{type:"string",format:"jwt",check:"string_format",abort:!1,...m.A2(a)})}const I={Any:null,Minute:-1,Second:0,Millisecond:3,Microsecond:6};function k(u,a){return new u({type:"string",format:"datetime",
check:"string_format",offset:!1,local:!1,precision:null,...m.A2(a)})}function y(u,a){return new u({type:"string",format:"date",check:"string_format",...m.A2(a)})}function P(u,a){return new u({type:"st\
ring",format:"time",check:"string_format",precision:null,...m.A2(a)})}function S(u,a){return new u({type:"string",format:"duration",check:"string_format",...m.A2(a)})}function x(u,a){return new u(T({type:"\
number",checks:[],...m.A2(a)}))}function H(u,a){return new u(T({type:"number",coerce:!0,checks:[],...m.A2(a)}))}function q(u,a){return new u({type:"number",check:"number_format",abort:!1,format:"safei\
nt",...m.A2(a)})}function be(u,a){return new u({type:"number",check:"number_format",abort:!1,format:"float32",...m.A2(a)})}function ge(u,a){return new u({type:"number",check:"number_format",abort:!1,format:"\
float64",...m.A2(a)})}function Ae(u,a){return new u({type:"number",check:"number_format",abort:!1,format:"int32",...m.A2(a)})}function Te(u,a){return new u({type:"number",check:"number_format",abort:!1,
format:"uint32",...m.A2(a)})}function Mn(u,a){return new u({type:"boolean",...m.A2(a)})}function He(u,a){return new u({type:"boolean",coerce:!0,...util.normalizeParams(a)})}function nn(u,a){return new u(
{type:"bigint",...m.A2(a)})}function mn(u,a){return new u({type:"bigint",coerce:!0,...util.normalizeParams(a)})}function Qe(u,a){return new u({type:"bigint",check:"bigint_format",abort:!1,format:"int6\
4",...m.A2(a)})}function tn(u,a){return new u({type:"bigint",check:"bigint_format",abort:!1,format:"uint64",...m.A2(a)})}function Ue(u,a){return new u({type:"symbol",...m.A2(a)})}function rn(u,a){return new u(
{type:"undefined",...m.A2(a)})}function gn(u,a){return new u({type:"null",...m.A2(a)})}function Je(u){return new u({type:"any"})}function Fe(u){return new u({type:"unknown"})}function Ce(u,a){return new u(
{type:"never",...m.A2(a)})}function vn(u,a){return new u({type:"void",...m.A2(a)})}function De(u,a){return new u({type:"date",...m.A2(a)})}function Pn(u,a){return new u({type:"date",coerce:!0,...util.
normalizeParams(a)})}function bn(u,a){return new u({type:"nan",...m.A2(a)})}function on(u,a){return new Z.sm({check:"less_than",...m.A2(a),value:u,inclusive:!1})}function Re(u,a){return new Z.sm({check:"\
less_than",...m.A2(a),value:u,inclusive:!0})}function Xe(u,a){return new Z.J_({check:"greater_than",...m.A2(a),value:u,inclusive:!1})}function Le(u,a){return new Z.J_({check:"greater_than",...m.A2(a),
value:u,inclusive:!0})}function Ye(u){return Xe(0,u)}function xe(u){return on(0,u)}function sn(u){return Re(0,u)}function $n(u){return Le(0,u)}function Zn(u,a){return new Z.Jk({check:"multiple_of",...m.
A2(a),value:u})}function wn(u,a){return new Z.j2({check:"max_size",...m.A2(a),maximum:u})}function yn(u,a){return new Z.PH({check:"min_size",...m.A2(a),minimum:u})}function ae(u,a){return new Z.e2({check:"\
size_equals",...m.A2(a),size:u})}function $e(u,a){return new Z.Yk({check:"max_length",...m.A2(a),maximum:u})}function Be(u,a){return new Z.Kk({check:"min_length",...m.A2(a),minimum:u})}function kn(u,a){
return new Z.RM({check:"length_equals",...m.A2(a),length:u})}function un(u,a){return new Z.DG({check:"string_format",format:"regex",...m.A2(a),pattern:u})}function Un(u){return new Z.NI({check:"string\
_format",format:"lowercase",...m.A2(u)})}function Ln(u){return new Z.kH({check:"string_format",format:"uppercase",...m.A2(u)})}function Tn(u,a){return new Z.Tt({check:"string_format",format:"includes",
...m.A2(a),includes:u})}function In(u,a){return new Z.J({check:"string_format",format:"starts_with",...m.A2(a),prefix:u})}function Ne(u,a){return new Z.E6({check:"string_format",format:"ends_with",...m.
A2(a),suffix:u})}function cn(u,a,E){return new Z.XF({check:"property",property:u,schema:a,...m.A2(E)})}function En(u,a){return new Z.nJ({check:"properties",shape:u,...m.A2(a)})}function zn(u,a){return new Z.
sj({check:"mime_type",mime:u,...m.A2(a)})}function je(u){return new Z.v$({check:"overwrite",tx:u})}function an(u){return je(a=>a.normalize(u))}function Oe(){return je(u=>u.trim())}function Ke(){return je(
u=>u.toLowerCase())}function fn(){return je(u=>u.toUpperCase())}function An(){return je(u=>m.Yv(u))}function xn(u,a,E){return new u({type:"array",element:a,...m.A2(E)})}function Yn(u,a,E){return new u(
{type:"union",options:a,...util.normalizeParams(E)})}function s(u,a,E){return new u({type:"union",options:a,inclusive:!1,...util.normalizeParams(E)})}function c(u,a,E,ie){return new u({type:"union",options:E,
discriminator:a,...util.normalizeParams(ie)})}function _(u,a,E){return new u({type:"intersection",left:a,right:E})}function b(u,a,E,ie){const Ze=E instanceof schemas.$ZodType,we=Ze?ie:E,qe=Ze?E:null;return new u(
{type:"tuple",items:a,rest:qe,...util.normalizeParams(we)})}function N(u,a,E,ie){return new u({type:"record",keyType:a,valueType:E,...util.normalizeParams(ie)})}function Q(u,a,E,ie){return new u({type:"\
map",keyType:a,valueType:E,...util.normalizeParams(ie)})}function ke(u,a,E){return new u({type:"set",valueType:a,...util.normalizeParams(E)})}function Me(u,a,E){const ie=Array.isArray(a)?Object.fromEntries(
a.map(Ze=>[Ze,Ze])):a;return new u({type:"enum",entries:ie,...util.normalizeParams(E)})}function Ee(u,a,E){return new u({type:"enum",entries:a,...util.normalizeParams(E)})}function Cn(u,a,E){return new u(
{type:"literal",values:Array.isArray(a)?a:[a],...util.normalizeParams(E)})}function Dn(u,a){return new u({type:"file",...m.A2(a)})}function qn(u,a){return new u({type:"transform",transform:a})}function et(u,a){
return new u({type:"optional",innerType:a})}function Bn(u,a){return new u({type:"nullable",innerType:a})}function nt(u,a,E){return new u({type:"default",innerType:a,get defaultValue(){return typeof E==
"function"?E():util.shallowClone(E)}})}function at(u,a,E){return new u({type:"nonoptional",innerType:a,...util.normalizeParams(E)})}function ft(u,a){return new u({type:"success",innerType:a})}function lt(u,a,E){
return new u({type:"catch",innerType:a,catchValue:typeof E=="function"?E:util.constantCatch(E)})}function Kn(u,a,E){return new u({type:"pipe",in:a,out:E})}function Rn(u,a){return new u({type:"readonly",
innerType:a})}function tt(u,a,E){return new u({type:"template_literal",parts:a,...util.normalizeParams(E)})}function dt(u,a){return new u({type:"lazy",getter:a})}function rt(u,a){return new u({type:"p\
romise",innerType:a})}function Wn(u,a,E){const ie=m.A2(E);return ie.abort??(ie.abort=!0),new u({type:"custom",check:"custom",fn:a,...ie})}function Gn(u,a,E){return new u({type:"custom",check:"custom",
fn:a,...m.A2(E)})}function ot(u,a){const E=jn(ie=>(ie.addIssue=Ze=>{if(typeof Ze=="string")ie.issues.push(m.sn(Ze,ie.value,E._zod.def));else{const we=Ze;we.fatal&&(we.continue=!1),we.code??(we.code="c\
ustom"),"input"in we||(we.input=ie.value),we.inst??(we.inst=E),we.continue??(we.continue=!E._zod.def.abort),ie.issues.push(m.sn(we))}},u(ie.value,ie)),a);return E}function jn(u,a){const E=new Z.QP({check:"\
custom",...m.A2(a)});return E._zod.check=u,E}function Vn(u){const a=new Z.QP({check:"describe"});return a._zod.onattach=[E=>{const ie=h.fd.get(E)??{};h.fd.add(E,{...ie,description:u})}],a._zod.check=()=>{},
a}function ln(u){const a=new Z.QP({check:"meta"});return a._zod.onattach=[E=>{const ie=h.fd.get(E)??{};h.fd.add(E,{...ie,...u})}],a._zod.check=()=>{},a}function Fn(u,a){const E=m.A2(a);let ie=E.truthy??
["true","1","yes","on","y","enabled"],Ze=E.falsy??["false","0","no","off","n","disabled"];E.case!=="sensitive"&&(ie=ie.map(Se=>typeof Se=="string"?Se.toLowerCase():Se),Ze=Ze.map(Se=>typeof Se=="string"?
Se.toLowerCase():Se));const we=new Set(ie),qe=new Set(Ze),On=u.Codec??j.YY,Hn=u.Boolean??j.sF,Sn=u.String??j.$v,Qn=new Sn({type:"string",error:E.error}),st=new Hn({type:"boolean",error:E.error}),dn=new On(
{type:"pipe",in:Qn,out:st,transform:((Se,pn)=>{let en=Se;return E.case!=="sensitive"&&(en=en.toLowerCase()),we.has(en)?!0:qe.has(en)?!1:(pn.issues.push({code:"invalid_value",expected:"stringbool",values:[
...we,...qe],input:pn.value,inst:dn,continue:!1}),{})}),reverseTransform:((Se,pn)=>Se===!0?ie[0]||"true":Ze[0]||"false"),error:E.error});return dn._zod.bag.truthy=ie,dn._zod.bag.falsy=Ze,dn._zod.bag.case=
E.case??"insensitive",dn}function it(u,a,E,ie={}){const Ze=m.A2(ie),we={check:"string_format",type:"string",format:a,fn:typeof E=="function"?E:On=>E.test(On),...Ze};return E instanceof RegExp&&(we.pattern=
E),new u(we)}}),44890:((Ve,me,J)=>{J.d(me,{DG:()=>O,E6:()=>G,J:()=>B,J_:()=>te,Jk:()=>se,KH:()=>oe,Kk:()=>V,NI:()=>ee,PH:()=>C,QP:()=>m,RM:()=>W,Tt:()=>X,XF:()=>ue,Yk:()=>_e,e2:()=>de,j2:()=>R,kH:()=>le,
nJ:()=>ce,ql:()=>F,sj:()=>pe,sm:()=>A,uE:()=>fe,v$:()=>ye});var Z=J(88532),h=J(23908),j=J(54723);const m=Z.xI("$ZodCheck",(v,d)=>{var I;v._zod??(v._zod={}),v._zod.def=d,(I=v._zod).onattach??(I.onattach=
[])}),T=v=>{const d=v.value;return!j.cl(d)&&d.size!==void 0},p=v=>{const d=v.value;return!j.cl(d)&&d.length!==void 0},ne={number:"number",bigint:"bigint",object:"date"},A=Z.xI("$ZodCheckLessThan",(v,d)=>{
m.init(v,d);const I=ne[typeof d.value];v._zod.check=k=>{(d.inclusive?k.value<=d.value:k.value<d.value)||k.issues.push({origin:ne[typeof k.value]??I,code:"too_big",maximum:typeof d.value=="object"?d.value.
getTime():d.value,input:k.value,inclusive:d.inclusive,inst:v,continue:!d.abort})}}),te=Z.xI("$ZodCheckGreaterThan",(v,d)=>{m.init(v,d);const I=ne[typeof d.value];v._zod.check=k=>{(d.inclusive?k.value>=
d.value:k.value>d.value)||k.issues.push({origin:ne[typeof k.value]??I,code:"too_small",minimum:typeof d.value=="object"?d.value.getTime():d.value,input:k.value,inclusive:d.inclusive,inst:v,continue:!d.
abort})}}),se=Z.xI("$ZodCheckMultipleOf",(v,d)=>{m.init(v,d),v._zod.check=I=>{if(typeof I.value!=typeof d.value)throw new Error("Cannot mix number and bigint in multiple_of check.");(typeof I.value=="\
bigint"?d.value!==BigInt(0)&&I.value%d.value===BigInt(0):j.LG(I.value,d.value)===0)||I.issues.push({origin:typeof I.value,code:"not_multiple_of",divisor:d.value,input:I.value,inst:v,continue:!d.abort})}}),
oe=Z.xI("$ZodCheckNumberFormat",(v,d)=>{m.init(v,d),d.format=d.format||"float64";const I=d.format?.includes("int"),k=I?"int":"number",[y,P]=j.zH[d.format];v._zod.check=S=>{const x=S.value;if(I){if(!Number.
isInteger(x)){S.issues.push({expected:k,format:d.format,code:"invalid_type",continue:!1,input:x,inst:v});return}if(!Number.isSafeInteger(x)){x>0?S.issues.push({input:x,code:"too_big",maximum:Number.MAX_SAFE_INTEGER,
note:"Integers must be within the safe integer range.",inst:v,origin:k,inclusive:!0,continue:!d.abort}):S.issues.push({input:x,code:"too_small",minimum:Number.MIN_SAFE_INTEGER,note:"Integers must be w\
ithin the safe integer range.",inst:v,origin:k,inclusive:!0,continue:!d.abort});return}}x<y&&S.issues.push({origin:"number",input:x,code:"too_small",minimum:y,inclusive:!0,inst:v,continue:!d.abort}),x>
P&&S.issues.push({origin:"number",input:x,code:"too_big",maximum:P,inclusive:!0,inst:v,continue:!d.abort})}}),fe=Z.xI("$ZodCheckBigIntFormat",(v,d)=>{m.init(v,d);const[I,k]=j.NR[d.format];v._zod.check=
y=>{const P=y.value;P<I&&y.issues.push({origin:"bigint",input:P,code:"too_small",minimum:I,inclusive:!0,inst:v,continue:!d.abort}),P>k&&y.issues.push({origin:"bigint",input:P,code:"too_big",maximum:k,
inclusive:!0,inst:v,continue:!d.abort})}}),R=Z.xI("$ZodCheckMaxSize",(v,d)=>{var I;m.init(v,d),(I=v._zod.def).when??(I.when=T),v._zod.check=k=>{const y=k.value;y.size<=d.maximum||k.issues.push({origin:j.
fx(y),code:"too_big",maximum:d.maximum,inclusive:!0,input:y,inst:v,continue:!d.abort})}}),C=Z.xI("$ZodCheckMinSize",(v,d)=>{var I;m.init(v,d),(I=v._zod.def).when??(I.when=T),v._zod.check=k=>{const y=k.
value;y.size>=d.minimum||k.issues.push({origin:j.fx(y),code:"too_small",minimum:d.minimum,inclusive:!0,input:y,inst:v,continue:!d.abort})}}),de=Z.xI("$ZodCheckSizeEquals",(v,d)=>{var I;m.init(v,d),(I=
v._zod.def).when??(I.when=T),v._zod.check=k=>{const y=k.value,P=y.size;if(P===d.size)return;const S=P>d.size;k.issues.push({origin:j.fx(y),...S?{code:"too_big",maximum:d.size}:{code:"too_small",minimum:d.
size},inclusive:!0,exact:!0,input:k.value,inst:v,continue:!d.abort})}}),_e=Z.xI("$ZodCheckMaxLength",(v,d)=>{var I;m.init(v,d),(I=v._zod.def).when??(I.when=p),v._zod.check=k=>{const y=k.value,P=y.length;
if((typeof y=="string"&&P>d.maximum?j.O7(y):P)<=d.maximum)return;const x=j.Rc(y);k.issues.push({origin:x,code:"too_big",maximum:d.maximum,inclusive:!0,input:y,inst:v,continue:!d.abort})}}),V=Z.xI("$Zo\
dCheckMinLength",(v,d)=>{var I;m.init(v,d),(I=v._zod.def).when??(I.when=p),v._zod.check=k=>{const y=k.value,P=y.length;if((typeof y=="string"&&P>=d.minimum&&P<d.minimum*2?j.O7(y):P)>=d.minimum)return;
const x=j.Rc(y);k.issues.push({origin:x,code:"too_small",minimum:d.minimum,inclusive:!0,input:y,inst:v,continue:!d.abort})}}),W=Z.xI("$ZodCheckLengthEquals",(v,d)=>{var I;m.init(v,d),(I=v._zod.def).when??
(I.when=p),v._zod.check=k=>{const y=k.value,P=y.length,S=typeof y=="string"&&P>=d.length&&P<=d.length*2?j.O7(y):P;if(S===d.length)return;const x=j.Rc(y),H=S>d.length;k.issues.push({origin:x,...H?{code:"\
too_big",maximum:d.length}:{code:"too_small",minimum:d.length},inclusive:!0,exact:!0,input:k.value,inst:v,continue:!d.abort})}}),F=Z.xI("$ZodCheckStringFormat",(v,d)=>{var I,k;m.init(v,d),d.pattern?(I=
v._zod).check??(I.check=y=>{d.pattern.lastIndex=0,!d.pattern.test(y.value)&&y.issues.push({origin:"string",code:"invalid_format",format:d.format,input:y.value,...d.pattern?{pattern:d.pattern.toString()}:
{},inst:v,continue:!d.abort})}):(k=v._zod).check??(k.check=()=>{})}),O=Z.xI("$ZodCheckRegex",(v,d)=>{F.init(v,d),v._zod.check=I=>{d.pattern.lastIndex=0,!d.pattern.test(I.value)&&I.issues.push({origin:"\
string",code:"invalid_format",format:"regex",input:I.value,pattern:d.pattern.toString(),inst:v,continue:!d.abort})}}),ee=Z.xI("$ZodCheckLowerCase",(v,d)=>{d.pattern??(d.pattern=h.lowercase),F.init(v,d)}),
le=Z.xI("$ZodCheckUpperCase",(v,d)=>{d.pattern??(d.pattern=h.uppercase),F.init(v,d)}),X=Z.xI("$ZodCheckIncludes",(v,d)=>{m.init(v,d);const I=j.sD(d.includes),k=new RegExp(typeof d.position=="number"?`\
^.{${d.position},}${I}`:I);d.pattern=k,v._zod.check=y=>{y.value.includes(d.includes,d.position)||y.issues.push({origin:"string",code:"invalid_format",format:"includes",includes:d.includes,input:y.value,
inst:v,continue:!d.abort})}}),B=Z.xI("$ZodCheckStartsWith",(v,d)=>{m.init(v,d);const I=new RegExp(`^${j.sD(d.prefix)}.*`);d.pattern??(d.pattern=I),v._zod.check=k=>{k.value.startsWith(d.prefix)||k.issues.
push({origin:"string",code:"invalid_format",format:"starts_with",prefix:d.prefix,input:k.value,inst:v,continue:!d.abort})}}),G=Z.xI("$ZodCheckEndsWith",(v,d)=>{m.init(v,d);const I=new RegExp(`.*${j.sD(
d.suffix)}$`);d.pattern??(d.pattern=I),v._zod.check=k=>{k.value.endsWith(d.suffix)||k.issues.push({origin:"string",code:"invalid_format",format:"ends_with",suffix:d.suffix,input:k.value,inst:v,continue:!d.
abort})}});function D(v,d,I){v.issues.length&&d.issues.push(...j.lQ(I,v.issues))}const ue=Z.xI("$ZodCheckProperty",(v,d)=>{m.init(v,d),v._zod.check=I=>{const k=d.schema._zod.run({value:I.value[d.property],
issues:[]},{});if(k instanceof Promise)return k.then(y=>D(y,I,d.property));D(k,I,d.property)}}),ce=Z.xI("$ZodCheckProperties",(v,d)=>{m.init(v,d),j.jD(v,Symbol.iterator,function*(){yield v});let I;v._zod.
check=k=>{if(k.value==null){k.issues.push({expected:"object",code:"invalid_type",input:k.value,inst:v});return}I??(I=Reflect.ownKeys(d.shape).map(S=>[S,d.shape[S]]));const y=k.value;let P;for(const[S,
x]of I){const H=x._zod.run({value:y[S],issues:[]},{});H instanceof Promise?(P??(P=[]),P.push(H.then(q=>D(q,k,S)))):D(H,k,S)}if(P)return Promise.all(P).then(()=>{})}}),pe=Z.xI("$ZodCheckMimeType",(v,d)=>{
m.init(v,d);const I=new Set(d.mime);v._zod.check=k=>{I.has(k.value.type)||k.issues.push({code:"invalid_value",values:d.mime,input:k.value.type,inst:v,continue:!d.abort})}}),ye=Z.xI("$ZodCheckOverwrite",
(v,d)=>{m.init(v,d),v._zod.check=I=>{I.value=d.tx(I.value)}})}),88532:((Ve,me,J)=>{J.d(me,{$W:()=>fe,GT:()=>te,cV:()=>se,cr:()=>oe,tm:()=>j,xI:()=>ne});var Z=J(54723),h;const j=Object.freeze({status:"\
aborted"}),m={value:void 0,enumerable:!1};let T="captureStackTrace"in Error?Error:null;function p(R){const C=T;if(C){const de=C.stackTraceLimit;if(typeof de=="number"){try{C.stackTraceLimit=0}catch{return T=
null,new R}try{return new R}finally{C.stackTraceLimit=de}}}return new R}function ne(R,C,de,_e){const V={};function W(G){this.def=G,this.constr=B,this.traits=new Set}W.prototype=V;const F=de,O=F&&new WeakSet;
function ee(G,D){if(G._zod){if(G._zod.traits.has(R))return}else{m.value=new W(D);try{Object.defineProperty(G,"_zod",m)}finally{m.value=void 0}}if(G._zod.traits.add(R),C(G,D),O){const ce=Object.getPrototypeOf(
G),pe=G._zod.constr.prototype;let ye=ce;for(;ye&&ye!==pe;)ye=Object.getPrototypeOf(ye);const v=ye??ce;O.has(v)||(O.add(v),(0,Z.ol)(v,F))}const ue=B.prototype;for(const ce in ue)Object.prototype.hasOwnProperty.
call(ue,ce)&&(ce in G||(G[ce]=ue[ce].bind(G)))}const le=_e?.Parent??Object;class X extends le{}Object.defineProperty(X,"name",{value:R});function B(G){const D=_e?.Parent?p(X):this;ee(D,G);const ue=D._zod.
deferred;if(ue){for(const pe of ue)pe();D._zod.deferred=void 0}const ce=globalThis.__zod_globalConfig?.postProcessor;return ce&&ce(D),D}return Object.defineProperty(B,"init",{value:ee}),Object.defineProperty(
B,Symbol.hasInstance,{value:G=>_e?.Parent&&G instanceof _e.Parent?!0:G?._zod?.traits?.has(R)}),Object.defineProperty(B,"name",{value:R}),B}const A=null;class te extends Error{constructor(){super("Enco\
untered Promise during synchronous parse. Use .parseAsync() instead.")}}class se extends Error{constructor(C){super(`Encountered unidirectional transform during encode: ${C}`),this.name="ZodEncodeErro\
r"}}(h=globalThis).__zod_globalConfig??(h.__zod_globalConfig={});const oe=globalThis.__zod_globalConfig;function fe(R){return R&&Object.assign(oe,R),oe}}),37428:((Ve,me,J)=>{J.d(me,{JM:()=>fe,Kd:()=>se,
Wk:()=>R,a$:()=>te});var Z=J(88532),h=J(54723);function j(){const V=this._zod;return V.message??(V.message=JSON.stringify(V.def,h.k8,2)),V.message}function m(V){this._zod.message=V}const T={get:j,set:m,
enumerable:!0,configurable:!0},p={value:void 0,enumerable:!1},ne=new WeakSet([Object.prototype,Error.prototype]),A=(V,W)=>{V.name="$ZodError",p.value=W,Object.defineProperty(V,"issues",p),p.value=void 0,
Object.defineProperty(V,"message",T);const F=Object.getPrototypeOf(V);ne.has(F)||(ne.add(F),Object.defineProperty(F,"toString",{configurable:!0,enumerable:!1,get(){const O=()=>this.message;return Object.
defineProperty(this,"toString",{value:O,configurable:!0,writable:!0}),O},set(O){Object.defineProperty(this,"toString",{value:O,configurable:!0,writable:!0})}}))},te=(0,Z.xI)("$ZodError",A),se=(0,Z.xI)(
"$ZodError",A,void 0,{Parent:Error});function oe(V,W,F){return Object.prototype.hasOwnProperty.call(V,W)||(W==="__proto__"?Object.defineProperty(V,W,{value:F(),writable:!0,enumerable:!0,configurable:!0}):
V[W]=F()),V[W]}function fe(V,W=F=>F.message){const F={},O=[];for(const ee of V.issues)ee.path.length>0?oe(F,ee.path[0],()=>[]).push(W(ee)):O.push(W(ee));return{formErrors:O,fieldErrors:F}}function R(V,W=F=>F.
message){const F={_errors:[]},O=(ee,le=[])=>{for(const X of ee.issues)if(X.code==="invalid_union"&&X.errors.length)X.errors.map(B=>O({issues:B},[...le,...X.path]));else if(X.code==="invalid_key")O({issues:X.
issues},[...le,...X.path]);else if(X.code==="invalid_element")O({issues:X.issues},[...le,...X.path]);else{const B=[...le,...X.path];if(B.length===0)F._errors.push(W(X));else{let G=F,D=0;for(;D<B.length;){
const ue=B[D],ce=D===B.length-1;if(ue==="_errors"){ce&&G._errors.push(W(X)),D++;continue}Object.prototype.hasOwnProperty.call(G,ue)||Object.defineProperty(G,ue,{value:{_errors:[]},enumerable:!0,writable:!0,
configurable:!0});const pe=G[ue];ce&&pe._errors.push(W(X)),G=pe,D++}}}};return O(V),F}function C(V,W=F=>F.message){const F={errors:[]},O=(ee,le=[])=>{var X;for(const B of ee.issues)if(B.code==="invali\
d_union"&&B.errors.length)B.errors.map(G=>O({issues:G},[...le,...B.path]));else if(B.code==="invalid_key")O({issues:B.issues},[...le,...B.path]);else if(B.code==="invalid_element")O({issues:B.issues},
[...le,...B.path]);else{const G=[...le,...B.path];if(G.length===0){F.errors.push(W(B));continue}let D=F,ue=0;for(;ue<G.length;){const ce=G[ue],pe=ue===G.length-1;typeof ce=="string"?(D.properties??(D.
properties={}),Object.prototype.hasOwnProperty.call(D.properties,ce)||Object.defineProperty(D.properties,ce,{value:{errors:[]},enumerable:!0,writable:!0,configurable:!0}),D=D.properties[ce]):(D.items??
(D.items=[]),(X=D.items)[ce]??(X[ce]={errors:[]}),D=D.items[ce]),pe&&D.errors.push(W(B)),ue++}}};return O(V),F}function de(V){const W=[],F=V.map(O=>typeof O=="object"?O.key:O);for(const O of F)typeof O==
"number"?W.push(`[${O}]`):typeof O=="symbol"?W.push(`[${JSON.stringify(String(O))}]`):/[^\w$]/.test(O)?W.push(`[${JSON.stringify(O)}]`):(W.length&&W.push("."),W.push(O));return W.join("")}function _e(V){
const W=[],F=[...V.issues].sort((O,ee)=>(O.path??[]).length-(ee.path??[]).length);for(const O of F)W.push(`\u2716 ${O.message}`),O.path?.length&&W.push(`  \u2192 at ${de(O.path)}`);return W.join(`
`)}}),4196:((Ve,me,J)=>{J.d(me,{EJ:()=>A,F0:()=>W,GW:()=>X,Mv:()=>F,Od:()=>te,R3:()=>I,Rb:()=>ne,Tj:()=>T,VS:()=>pe,bp:()=>R,e2:()=>ee,or:()=>G,qg:()=>p,rh:()=>ue,tf:()=>_e,v_:()=>v,wG:()=>fe,xL:()=>se});
var Z=J(88532),h=J(37428),j=J(54723);function m(y,P){return{callee:P?.callee??y,Err:P?.Err}}const T=y=>{const P=(S,x,H,q)=>{const be=H?{...H,async:!1}:{async:!1},ge=S._zod.run({value:x,issues:[]},be);
if(ge instanceof Promise)throw new Z.GT;if(ge.issues.length){const Ae=new(q?.Err??y)(ge.issues.map(Te=>j.iR(Te,be,Z.$W())));throw j.gx(Ae,q?.callee??P),Ae}return ge.value};return P},p=T(h.Kd),ne=y=>{const P=async(S,x,H,q)=>{
const be=H?{...H,async:!0}:{async:!0};let ge=S._zod.run({value:x,issues:[]},be);if(ge instanceof Promise&&(ge=await ge),ge.issues.length){const Ae=new(q?.Err??y)(ge.issues.map(Te=>j.iR(Te,be,Z.$W())));
throw j.gx(Ae,q?.callee??P),Ae}return ge.value};return P},A=ne(h.Kd),te=y=>(P,S,x)=>{const H=x?{...x,async:!1}:{async:!1},q=P._zod.run({value:S,issues:[]},H);if(q instanceof Promise)throw new Z.GT;return q.
issues.length?oe(y,q.issues,H):{success:!0,data:q.value}},se=te(h.Kd);function oe(y,P,S){let x;return{success:!1,get error(){return x||(x=new y(P.map(H=>j.iR(H,S,Z.$W()))),P=void 0,S=void 0),x},set error(H){
x=H,P=void 0,S=void 0}}}const fe=y=>async(P,S,x)=>{const H=x?{...x,async:!0}:{async:!0};let q=P._zod.run({value:S,issues:[]},H);return q instanceof Promise&&(q=await q),q.issues.length?oe(y,q.issues,H):
{success:!0,data:q.value}},R=fe(h.Kd),C=Symbol.for("zod.compile.invalid"),de=Symbol.for("zod.compile.fallback"),_e=((y,P,S)=>{const x=y._zod.bag.validator;if(x!==void 0){if(x(P)!==C)return!0;if(x.definite===
!0&&S===void 0)return!1}return V(y,P,S)});function V(y,P,S){const x=S?{...S,async:!1,abortEarly:!0}:{async:!1,abortEarly:!0},H=y._zod.bag.fallbackRun;let q;if(H?(x[de]=!0,q=H({value:P,issues:[]},x)):q=
y._zod.run({value:P,issues:[]},x),q instanceof Promise)throw new Z.GT;return q.issues.length===0}const W=async(y,P,S)=>{const x=S?{...S,async:!0,abortEarly:!0}:{async:!0,abortEarly:!0};let H=y._zod.run(
{value:P,issues:[]},x);return H instanceof Promise&&(H=await H),H.issues.length===0},F=y=>{const P=T(y),S=(x,H,q,be)=>{const ge=q?{...q,direction:"backward"}:{direction:"backward"};return P(x,H,ge,m(S,
be))};return S},O=F(h.Kd),ee=y=>{const P=T(y),S=(x,H,q,be)=>P(x,H,q,m(S,be));return S},le=ee(h.Kd),X=y=>{const P=ne(y),S=async(x,H,q,be)=>{const ge=q?{...q,direction:"backward"}:{direction:"backward"};
return await P(x,H,ge,m(S,be))};return S},B=X(h.Kd),G=y=>{const P=ne(y),S=async(x,H,q,be)=>await P(x,H,q,m(S,be));return S},D=G(h.Kd),ue=y=>(P,S,x)=>{const H=x?{...x,direction:"backward"}:{direction:"\
backward"};return te(y)(P,S,H)},ce=ue(h.Kd),pe=y=>(P,S,x)=>te(y)(P,S,x),ye=pe(h.Kd),v=y=>async(P,S,x)=>{const H=x?{...x,direction:"backward"}:{direction:"backward"};return fe(y)(P,S,H)},d=v(h.Kd),I=y=>async(P,S,x)=>fe(
y)(P,S,x),k=I(h.Kd)}),23908:((Ve,me,J)=>{J.r(me),J.d(me,{anyString:()=>Te,base64:()=>pe,base64url:()=>ye,bigint:()=>He,boolean:()=>Qe,browserEmail:()=>ee,cidrv4:()=>ue,cidrv6:()=>ce,creditCard:()=>y,cuid:()=>h,
cuid2:()=>j,currencyCode:()=>P,date:()=>q,datetime:()=>Ae,domain:()=>d,duration:()=>te,e164:()=>k,email:()=>_e,emoji:()=>X,extendedDuration:()=>se,guid:()=>oe,hex:()=>Je,hostname:()=>v,html5Email:()=>V,
httpProtocol:()=>I,iban:()=>S,idnEmail:()=>O,integer:()=>nn,ipv4:()=>B,ipv6:()=>G,ksuid:()=>p,lowercase:()=>rn,mac:()=>D,md5_base64:()=>De,md5_base64url:()=>Pn,md5_hex:()=>vn,nanoid:()=>ne,nanoidOfLength:()=>A,
null:()=>tn,number:()=>mn,rfc5322Email:()=>W,sha1_base64:()=>on,sha1_base64url:()=>Re,sha1_hex:()=>bn,sha256_base64:()=>Le,sha256_base64url:()=>Ye,sha256_hex:()=>Xe,sha384_base64:()=>sn,sha384_base64url:()=>$n,
sha384_hex:()=>xe,sha512_base64:()=>wn,sha512_base64url:()=>yn,sha512_hex:()=>Zn,string:()=>Mn,time:()=>ge,ulid:()=>m,undefined:()=>Ue,unicodeEmail:()=>F,uppercase:()=>gn,uuid:()=>fe,uuid4:()=>R,uuid6:()=>C,
uuid7:()=>de,xid:()=>T});var Z=J(54723);const h=/^[cC][0-9a-z]{6,}$/,j=/^[0-9a-z]+$/,m=/^[0-7][0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{25}$/,T=/^[0-9a-vA-V]{20}$/,p=/^[A-Za-z0-9]{27}$/,ne=/^[a-zA-Z0-9_-]{21}$/;
function A(ae){return new RegExp(`^[a-zA-Z0-9_-]{${ae}}$`)}const te=/^P(?:(\d+W)|(?!.*W)(?=\d|T\d)(\d+Y)?(\d+M)?(\d+D)?(T(?=\d)(\d+H)?(\d+M)?(\d+([.,]\d+)?S)?)?)$/,se=/^[-+]?P(?!$)(?:(?:[-+]?\d+Y)|(?:[-+]?\d+[.,]\d+Y$))?(?:(?:[-+]?\d+M)|(?:[-+]?\d+[.,]\d+M$))?(?:(?:[-+]?\d+W)|(?:[-+]?\d+[.,]\d+W$))?(?:(?:[-+]?\d+D)|(?:[-+]?\d+[.,]\d+D$))?(?:T(?=[\d+-])(?:(?:[-+]?\d+H)|(?:[-+]?\d+[.,]\d+H$))?(?:(?:[-+]?\d+M)|(?:[-+]?\d+[.,]\d+M$))?(?:[-+]?\d+(?:[.,]\d+)?S)?)??$/,
oe=/^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$/,fe=ae=>ae?new RegExp(`^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-${ae}[0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12})$`):
/^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[1-8][0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12}|00000000-0000-0000-0000-000000000000|ffffffff-ffff-ffff-ffff-ffffffffffff)$/,R=fe(4),C=fe(6),de=fe(7),_e=/^(?:[A-Za-z0-9_'+\-]+\.)*[A-Za-z0-9_'+\-]*[A-Za-z0-9_+-]@(?:[A-Za-z0-9][A-Za-z0-9\-]*\.)+[A-Za-z]{2,}$/,
V=/^[a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+@[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)*$/,W=/^(([^<>()\[\]\\.,;:\s@"]+(\.[^<>()\[\]\\.,;:\s@"]+)*)|(".+"))@((\[[0-9]{1,3}\.[0-9]{1,3}\.[0-9]{1,3}\.[0-9]{1,3}])|(([a-zA-Z\-0-9]+\.)+[a-zA-Z]{2,}))$/,
F=/^[^\s@"]{1,64}@[^\s@]{1,255}$/u,O=F,ee=/^[a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+@[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)*$/,le="^(?=[\\s\\S]*[\\p{Exte\
nded_Pictographic}\\p{Regional_Indicator}\\u20E3])[\\p{Extended_Pictographic}\\p{Emoji_Component}]+$";function X(){return new RegExp(le,"u")}const B=/^(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])$/,
G=/^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))$/,
D=ae=>{const $e=Z.sD(ae??":");return new RegExp(`^(?:[0-9A-F]{2}${$e}){5}[0-9A-F]{2}$|^(?:[0-9a-f]{2}${$e}){5}[0-9a-f]{2}$`)},ue=/^((25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\/([0-9]|[1-2][0-9]|3[0-2])$/,
ce=/^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))\/(12[0-8]|1[01][0-9]|[1-9]?[0-9])$/,
pe=/^$|^(?:[0-9a-zA-Z+/]{4})*(?:(?:[0-9a-zA-Z+/]{2}==)|(?:[0-9a-zA-Z+/]{3}=))?$/,ye=/^(?:[A-Za-z0-9_-]{4})*(?:[A-Za-z0-9_-]{2,3})?$/,v=/^(?=.{1,253}\.?$)[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[-0-9a-zA-Z]{0,61}[0-9a-zA-Z])?)*\.?$/,
d=/^(?=.{1,253}$)([a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?\.)+[a-zA-Z]{2,63}$/,I=/^https?$/,k=/^\+[1-9]\d{6,14}$/,y=/^\d(?:[ -]?\d){11,18}$/,P=/^(?:AED|AFN|ALL|AMD|AOA|ARS|AUD|AWG|AZN|BAM|BBD|BDT|BHD|BIF|BMD|BND|BOB|BOV|BRL|BSD|BTN|BWP|BYN|BZD|CAD|CDF|CHE|CHF|CHW|CLF|CLP|CNY|COP|COU|CRC|CUP|CVE|CZK|DJF|DKK|DOP|DZD|EGP|ERN|ETB|EUR|FJD|FKP|GBP|GEL|GHS|GIP|GMD|GNF|GTQ|GYD|HKD|HNL|HTG|HUF|IDR|ILS|INR|IQD|IRR|ISK|JMD|JOD|JPY|KES|KGS|KHR|KMF|KPW|KRW|KWD|KYD|KZT|LAK|LBP|LKR|LRD|LSL|LYD|MAD|MDL|MGA|MKD|MMK|MNT|MOP|MRU|MUR|MVR|MWK|MXN|MXV|MYR|MZN|NAD|NGN|NIO|NOK|NPR|NZD|OMR|PAB|PEN|PGK|PHP|PKR|PLN|PYG|QAR|RON|RSD|RUB|RWF|SAR|SBD|SCR|SDG|SEK|SGD|SHP|SLE|SOS|SRD|SSP|STN|SVC|SYP|SZL|THB|TJS|TMT|TND|TOP|TRY|TTD|TWD|TZS|UAH|UGX|USD|USN|UYI|UYU|UYW|UZS|VED|VES|VND|VUV|WST|XAD|XAF|XAG|XAU|XBA|XBB|XBC|XBD|XCD|XCG|XDR|XOF|XPD|XPF|XPT|XSU|XTS|XUA|XXX|YER|ZAR|ZMW|ZWG)$/,
S=/^[A-Z]{2}(?!00|01|99)\d{2}[A-Z0-9]{11,30}$/,x="(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-\
(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))";function H(ae){return new RegExp(`^${ae}$`)}const q=H(x);function be(ae){const $e="(?:[01]\\d|2[0-3]):[0-5]\\d";return typeof ae.precision=="numb\
er"?ae.precision===-1?`${$e}`:ae.precision===0?`${$e}:[0-5]\\d`:`${$e}:[0-5]\\d\\.\\d{${ae.precision}}`:ae.seconds?`${$e}:[0-5]\\d(?:\\.\\d+)?`:`${$e}(?::[0-5]\\d(?:\\.\\d+)?)?`}function ge(ae){return new RegExp(
`^${be(ae)}$`)}function Ae(ae){const $e=["Z"];ae.offset&&$e.push("([+-](?:[01]\\d|2[0-3]):[0-5]\\d)");const Be=`${be({precision:ae.precision,seconds:!0})}(?:${$e.join("|")})`,kn=ae.local?`${Be}|${be({
precision:ae.precision})}`:Be;return new RegExp(`^${x}T(?:${kn})$`)}const Te=/^[\s\S]{0,}$/,Mn=ae=>{const $e=ae?`[\\s\\S]{${ae?.minimum??0},${ae?.maximum??""}}`:"[\\s\\S]*";return new RegExp(`^${$e}$`)},
He=/^-?\d+n?$/,nn=/^-?\d+$/,mn=/^-?\d+(?:\.\d+)?$/,Qe=/^(?:true|false)$/i,tn=/^null$/i,Ue=/^undefined$/i,rn=/^[^A-Z]*$/,gn=/^[^a-z]*$/,Je=/^[0-9a-fA-F]*$/;function Fe(ae,$e){return new RegExp(`^[A-Za-\
z0-9+/]{${ae}}${$e}$`)}function Ce(ae){return new RegExp(`^[A-Za-z0-9_-]{${ae}}$`)}const vn=/^[0-9a-fA-F]{32}$/,De=Fe(22,"=="),Pn=Ce(22),bn=/^[0-9a-fA-F]{40}$/,on=Fe(27,"="),Re=Ce(27),Xe=/^[0-9a-fA-F]{64}$/,
Le=Fe(43,"="),Ye=Ce(43),xe=/^[0-9a-fA-F]{96}$/,sn=Fe(64,""),$n=Ce(64),Zn=/^[0-9a-fA-F]{128}$/,wn=Fe(86,"=="),yn=Ce(86)}),29396:((Ve,me,J)=>{J.d(me,{fd:()=>p});var Z;const h=null,j=null;class m{constructor(){
this._map=new WeakMap,this._idmap=new Map}add(A,...te){const se=te[0];return this._map.set(A,se),se&&typeof se=="object"&&"id"in se&&this._idmap.set(se.id,A),this}clear(){return this._map=new WeakMap,
this._idmap=new Map,this}remove(A){const te=this._map.get(A);return te&&typeof te=="object"&&"id"in te&&this._idmap.delete(te.id),this._map.delete(A),this}get(A){const te=A._zod.parent;if(te){const se={
...this.get(te)??{}};delete se.id;const oe={...se,...this._map.get(A)};return Object.keys(oe).length?oe:void 0}return this._map.get(A)}has(A){return this._map.has(A)}}function T(){return new m}(Z=globalThis).
__zod_globalRegistry??(Z.__zod_globalRegistry=T());const p=globalThis.__zod_globalRegistry}),56985:((Ve,me,J)=>{J.d(me,{Gb:()=>yn,$p:()=>Ne,Dq:()=>mn,CQ:()=>Ue,BN:()=>xe,IT:()=>sn,sF:()=>Ye,CI:()=>Ae,
Cn:()=>Mn,bl:()=>pe,Zu:()=>ye,t$:()=>Fn,YY:()=>E,ZZ:()=>Ce,b0:()=>pn,ZQ:()=>Re,o5:()=>kn,rv:()=>rt,P0:()=>c,Oy:()=>rn,qG:()=>_e,cG:()=>ue,VO:()=>nt,RL:()=>tt,CT:()=>ft,_A:()=>st,Zc:()=>C,ew:()=>Pn,Lc:()=>x,
Zy:()=>be,v1:()=>y,Ko:()=>k,$N:()=>S,Ax:()=>P,LJ:()=>_,h8:()=>on,GY:()=>I,kU:()=>Se,nu:()=>at,rO:()=>ge,eb:()=>Dn,zP:()=>it,Py:()=>ce,Um:()=>$e,N$:()=>ot,x8:()=>wn,qc:()=>dt,vz:()=>Xe,I:()=>Le,L8:()=>an,
w:()=>Oe,ig:()=>Rn,_m:()=>u,VF:()=>Gn,KX:()=>we,hA:()=>dn,Sb:()=>qe,h:()=>Cn,Oi:()=>et,$v:()=>fe,EY:()=>R,Dw:()=>Vn,U5:()=>$n,d:()=>Qn,Wc:()=>lt,G3:()=>Q,W4:()=>A,g5:()=>v,VY:()=>D,Zn:()=>de,Mv:()=>Zn,
cu:()=>fn,GP:()=>ae,WH:()=>Be,TF:()=>d,pm:()=>xn,cq:()=>nn,xE:()=>Qe,YK:()=>oe});var Z=J(44890),h=J(88532);class j{constructor(n=[],t={}){this.content=[],this.indent=0,this.args=n,this.closed=t}indented(n){
this.indent+=1;try{n(this)}finally{this.indent-=1}}write(n){if(typeof n=="function"){n(this,{execution:"sync"}),n(this,{execution:"async"});return}const o=n.split(`
`).filter(g=>g),i=Math.min(...o.map(g=>g.length-g.trimStart().length)),l=o.map(g=>g.slice(i)).map(g=>" ".repeat(this.indent*2)+g);for(const g of l)this.content.push(g)}compile(){const n=Function,t=this?.
content??[""];return new n(...Object.keys(this.closed),`return function (${this.args.join(", ")}) {
${t.join(`
`)}
};`)(...Object.values(this.closed))}}var m=J(4196),T=J(23908),p=J(54723);const ne={major:4,minor:6,patch:7},A=h.xI("$ZodType",(e,n)=>{var t;e??(e={}),e._zod.def=n,e._zod.bag=e._zod.bag||{},e._zod.version=
ne;const o=e._zod.def.checks,i=e._zod.traits.has("$ZodCheck")?[e,...o??[]]:o?.length?[...o]:[];for(const l of i)for(const g of l._zod.onattach)g(e);if(i.length===0)(t=e._zod).deferred??(t.deferred=[]),
e._zod.deferred?.push(()=>{e._zod.run=e._zod.parse});else{const l=(z,M,$)=>{if(z.memo)return z;let w=p.QH(z),K;for(const Y of M){if(Y._zod.def.when){if(p.rL(z)||!Y._zod.def.when(z))continue}else if(w)
continue;const U=z.issues.length,L=Y._zod.check(z);if(L instanceof Promise&&$?.async===!1)throw new h.GT;if(K||L instanceof Promise)K=(K??Promise.resolve()).then(async()=>{await L,z.issues.length!==U&&
(p.d3(z.issues,U,e),w||(w=p.QH(z,U)))});else{if(z.issues.length===U)continue;p.d3(z.issues,U,e),w||(w=p.QH(z,U))}}return K?K.then(()=>z):z},g=(z,M,$)=>{if(p.QH(z))return z.aborted=!0,z;const w=l(M,i,$);
if(w instanceof Promise){if($.async===!1)throw new h.GT;return w.then(K=>e._zod.parse(K,$))}return e._zod.parse(w,$)};e._zod.run=(z,M)=>{if(M.skipChecks)return e._zod.parse(z,M);if(M.direction==="back\
ward"){const w=e._zod.parse({value:z.value,issues:[]},{...M,skipChecks:!0});return w instanceof Promise?w.then(K=>g(K,z,M)):g(w,z,M)}const $=e._zod.parse(z,M);if($ instanceof Promise){if(M.async===!1)
throw new h.GT;return $.then(w=>l(w,i,M))}return l($,i,M)}}},{get"~standard"(){return p.jD(this,"~standard",oe(this))},set"~standard"(e){p.qh(this,"~standard",e)}}),te=(e,n)=>e.issues.length?{issues:e.
issues.map(t=>p.iR(t,n,h.$W()))}:{value:e.value};async function se(e,n){const t={async:!0};return te(await e._zod.run({value:n,issues:[]},t),t)}function oe(e){return{validate:n=>{const t={async:!1};try{
const o=e._zod.run({value:n,issues:[]},t);if(!(o instanceof Promise))return te(o,t)}catch{}return se(e,n)},vendor:"zod",version:1}}const fe=h.xI("$ZodString",(e,n)=>{A.init(e,n),e._zod.pattern=n.pattern??
T.anyString,e._zod.parse=(t,o)=>{if(n.coerce)try{t.value=String(t.value)}catch{}return typeof t.value=="string"||t.issues.push({expected:"string",code:"invalid_type",input:t.value,inst:e}),t}}),R=h.xI(
"$ZodStringFormat",(e,n)=>{Z.ql.init(e,n),fe.init(e,n)}),C=h.xI("$ZodGUID",(e,n)=>{n.pattern??(n.pattern=T.guid),R.init(e,n)}),de=h.xI("$ZodUUID",(e,n)=>{if(n.version){const o={v1:1,v2:2,v3:3,v4:4,v5:5,
v6:6,v7:7,v8:8}[n.version];if(o===void 0)throw new Error(`Invalid UUID version: "${n.version}"`);n.pattern??(n.pattern=T.uuid(o))}else n.pattern??(n.pattern=T.uuid());R.init(e,n)}),_e=h.xI("$ZodEmail",
(e,n)=>{n.pattern??(n.pattern=T.email),R.init(e,n)}),V=1,W=2;function F(e){try{return typeof URL<"u"&&typeof URL.canParse=="function"?URL.canParse(e):(new URL(e),!0)}catch{return!1}}function O(e,n){return!("\
normalize"in n)&&!("hostname"in n)&&!("protocol"in n)?F(e)||W:ee(e,n)}function ee(e,n){if(!n.normalize&&n.protocol?.source===T.httpProtocol.source&&!/^https?:\/\//i.test(e))return V;try{if(typeof URL<
"u"){const t=URL;if(typeof t.parse=="function")return t.parse(e)??W}return new URL(e)}catch{return W}}const le=/[\t\n\r]/g;function X(e){return e.replace(le,"")}function B(e,n){return n.lastIndex=0,n.
test(e.hostname)}function G(e,n){return n.lastIndex=0,n.test(e.protocol.endsWith(":")?e.protocol.slice(0,-1):e.protocol)}const D=h.xI("$ZodURL",(e,n)=>{R.init(e,n),e._zod.check=t=>{try{const o=t.value.
trim(),i=O(o,n);if(i===V){t.issues.push({code:"invalid_format",format:"url",note:"Invalid URL format",input:t.value,inst:e,continue:!n.abort});return}if(i===W){t.issues.push({code:"invalid_format",format:"\
url",input:t.value,inst:e,continue:!n.abort});return}if(i===!0){t.value=X(o);return}n.hostname&&!B(i,n.hostname)&&t.issues.push({code:"invalid_format",format:"url",note:"Invalid hostname",pattern:n.hostname.
source,input:t.value,inst:e,continue:!n.abort}),n.protocol&&!G(i,n.protocol)&&t.issues.push({code:"invalid_format",format:"url",note:"Invalid protocol",pattern:n.protocol.source,input:t.value,inst:e,continue:!n.
abort}),t.value=n.normalize?i.href:X(o);return}catch{t.issues.push({code:"invalid_format",format:"url",input:t.value,inst:e,continue:!n.abort})}}}),ue=h.xI("$ZodEmoji",(e,n)=>{n.pattern??(n.pattern=T.
emoji()),R.init(e,n)}),ce=h.xI("$ZodNanoID",(e,n)=>{if(n.length!==void 0&&(!Number.isInteger(n.length)||n.length<1))throw new Error(`Invalid nanoid length: ${n.length}`);n.pattern??(n.pattern=n.length===
void 0?T.nanoid:T.nanoidOfLength(n.length)),R.init(e,n)}),pe=h.xI("$ZodCUID",(e,n)=>{n.pattern??(n.pattern=T.cuid),R.init(e,n)}),ye=h.xI("$ZodCUID2",(e,n)=>{n.pattern??(n.pattern=T.cuid2),R.init(e,n)}),
v=h.xI("$ZodULID",(e,n)=>{n.pattern??(n.pattern=T.ulid),R.init(e,n)}),d=h.xI("$ZodXID",(e,n)=>{n.pattern??(n.pattern=T.xid),R.init(e,n)}),I=h.xI("$ZodKSUID",(e,n)=>{n.pattern??(n.pattern=T.ksuid),R.init(
e,n)}),k=h.xI("$ZodISODateTime",(e,n)=>{n.pattern??(n.pattern=T.datetime(n)),R.init(e,n)}),y=h.xI("$ZodISODate",(e,n)=>{n.pattern??(n.pattern=T.date),R.init(e,n)}),P=h.xI("$ZodISOTime",(e,n)=>{n.pattern??
(n.pattern=T.time(n)),R.init(e,n)}),S=h.xI("$ZodISODuration",(e,n)=>{n.pattern??(n.pattern=T.duration),R.init(e,n)}),x=h.xI("$ZodIPv4",(e,n)=>{n.pattern??(n.pattern=T.ipv4),R.init(e,n)}),H=/^[0-9a-fA-F:.]+$/;
function q(e){return H.test(e)?F(`http://[${e}]`):!1}const be=h.xI("$ZodIPv6",(e,n)=>{n.pattern??(n.pattern=T.ipv6),R.init(e,n),e._zod.check=t=>{q(t.value)||t.issues.push({code:"invalid_format",format:"\
ipv6",input:t.value,inst:e,continue:!n.abort})}}),ge=h.xI("$ZodMAC",(e,n)=>{n.pattern??(n.pattern=T.mac(n.delimiter)),R.init(e,n)}),Ae=h.xI("$ZodCIDRv4",(e,n)=>{n.pattern??(n.pattern=T.cidrv4),R.init(
e,n)});function Te(e){const n=e.split("/");if(n.length!==2)return!1;const[t,o]=n;if(!o)return!1;const i=Number(o);return`${i}`!==o||i<0||i>128?!1:q(t)}const Mn=h.xI("$ZodCIDRv6",(e,n)=>{n.pattern??(n.
pattern=T.cidrv6),R.init(e,n),e._zod.check=t=>{Te(t.value)||t.issues.push({code:"invalid_format",format:"cidrv6",input:t.value,inst:e,continue:!n.abort})}});function He(e){if(e==="")return!0;if(/\s/.test(
e)||e.length%4!==0)return!1;try{return atob(e),!0}catch{return!1}}const nn=/^[0-9a-zA-Z+/]*={0,2}$/,mn=h.xI("$ZodBase64",(e,n)=>{n.pattern??(n.pattern=nn),R.init(e,n),e._zod.check=t=>{He(t.value)||t.issues.
push({code:"invalid_format",format:"base64",input:t.value,inst:e,continue:!n.abort})}}),Qe=/^[A-Za-z0-9_-]*$/;function tn(e){if(!Qe.test(e))return!1;const n=e.replace(/[-_]/g,o=>o==="-"?"+":"/"),t=n.padEnd(
Math.ceil(n.length/4)*4,"=");return He(t)}const Ue=h.xI("$ZodBase64URL",(e,n)=>{n.pattern??(n.pattern=Qe),R.init(e,n),e._zod.check=t=>{tn(t.value)||t.issues.push({code:"invalid_format",format:"base64u\
rl",input:t.value,inst:e,continue:!n.abort})}}),rn=h.xI("$ZodE164",(e,n)=>{n.pattern??(n.pattern=T.e164),R.init(e,n)}),gn=/[- ]/g;function Je(e){let n=e.length,t=1,o=0;for(;n;){const i=e.charCodeAt(--n)-
48;t^=1,o+=t?[0,2,4,6,8,1,3,5,7,9][i]:i}return o%10===0}function Fe(e){return T.creditCard.test(e)?Je(e.replace(gn,"")):!1}const Ce=h.xI("$ZodCreditCard",(e,n)=>{n.pattern??(n.pattern=T.creditCard),R.
init(e,n),e._zod.check=t=>{Fe(t.value)||t.issues.push({code:"invalid_format",format:"credit_card",input:t.value,inst:e,continue:!n.abort})}});function vn(e){let n=0;const t=e.length;for(let o=4;o<t;o++){
const i=e.charCodeAt(o);n=(i>=65?n*100+(i-55):n*10+(i-48))%97}for(let o=0;o<4;o++){const i=e.charCodeAt(o);n=(i>=65?n*100+(i-55):n*10+(i-48))%97}return n===1}function De(e){return T.iban.test(e)?vn(e):
!1}const Pn=h.xI("$ZodIBAN",(e,n)=>{n.pattern??(n.pattern=T.iban),R.init(e,n),e._zod.check=t=>{De(t.value)||t.issues.push({code:"invalid_format",format:"iban",input:t.value,inst:e,continue:!n.abort})}});
function bn(e,n=null){try{const t=e.split(".");if(t.length!==3)return!1;const[o]=t;if(!o)return!1;const i=JSON.parse(atob(o));return!("typ"in i&&i?.typ!=="JWT"||!i.alg||n&&(!("alg"in i)||i.alg!==n))}catch{
return!1}}const on=h.xI("$ZodJWT",(e,n)=>{R.init(e,n),e._zod.check=t=>{bn(t.value,n.alg)||t.issues.push({code:"invalid_format",format:"jwt",input:t.value,inst:e,continue:!n.abort})}}),Re=h.xI("$ZodCus\
tomStringFormat",(e,n)=>{R.init(e,n),e._zod.check=t=>{n.fn(t.value)||t.issues.push({code:"invalid_format",format:n.format,input:t.value,inst:e,continue:!n.abort})}}),Xe=h.xI("$ZodNumber",(e,n)=>{A.init(
e,n),e._zod.pattern=T.number,e._zod.parse=(t,o)=>{if(n.coerce)try{t.value=Number(t.value)}catch{}const i=t.value;if(typeof i=="number"&&!Number.isNaN(i)&&Number.isFinite(i))return t;const l=typeof i==
"number"?Number.isNaN(i)?"NaN":Number.isFinite(i)?void 0:String(i):void 0;return t.issues.push({expected:"number",code:"invalid_type",input:i,inst:e,...l?{received:l}:{}}),t}}),Le=h.xI("$ZodNumberForm\
at",(e,n)=>{Z.KH.init(e,n),Xe.init(e,n)}),Ye=h.xI("$ZodBoolean",(e,n)=>{A.init(e,n),e._zod.pattern=T.boolean,e._zod.parse=(t,o)=>{if(n.coerce)try{t.value=!!t.value}catch{}const i=t.value;return typeof i==
"boolean"||t.issues.push({expected:"boolean",code:"invalid_type",input:i,inst:e}),t}}),xe=h.xI("$ZodBigInt",(e,n)=>{A.init(e,n),e._zod.pattern=T.bigint,e._zod.parse=(t,o)=>{if(n.coerce)try{t.value=BigInt(
t.value)}catch{}return typeof t.value=="bigint"||t.issues.push({expected:"bigint",code:"invalid_type",input:t.value,inst:e}),t}}),sn=h.xI("$ZodBigIntFormat",(e,n)=>{Z.uE.init(e,n),xe.init(e,n)}),$n=h.
xI("$ZodSymbol",(e,n)=>{A.init(e,n),e._zod.parse=(t,o)=>{const i=t.value;return typeof i=="symbol"||t.issues.push({expected:"symbol",code:"invalid_type",input:i,inst:e}),t}}),Zn=h.xI("$ZodUndefined",(e,n)=>{
A.init(e,n),e._zod.pattern=T.undefined,e._zod.values=new Set([void 0]),e._zod.parse=(t,o)=>{const i=t.value;return typeof i>"u"||t.issues.push({expected:"undefined",code:"invalid_type",input:i,inst:e}),
t}}),wn=h.xI("$ZodNull",(e,n)=>{A.init(e,n),e._zod.pattern=T.null,e._zod.values=new Set([null]),e._zod.parse=(t,o)=>{const i=t.value;return i===null||t.issues.push({expected:"null",code:"invalid_type",
input:i,inst:e}),t}}),yn=h.xI("$ZodAny",(e,n)=>{A.init(e,n),e._zod.parse=t=>t}),ae=h.xI("$ZodUnknown",(e,n)=>{A.init(e,n),e._zod.parse=t=>t}),$e=h.xI("$ZodNever",(e,n)=>{A.init(e,n),e._zod.parse=(t,o)=>(t.
issues.push({expected:"never",code:"invalid_type",input:t.value,inst:e}),t)}),Be=h.xI("$ZodVoid",(e,n)=>{A.init(e,n),e._zod.parse=(t,o)=>{const i=t.value;return typeof i>"u"||t.issues.push({expected:"\
void",code:"invalid_type",input:i,inst:e}),t}}),kn=h.xI("$ZodDate",(e,n)=>{A.init(e,n),e._zod.parse=(t,o)=>{if(n.coerce)try{t.value=new Date(t.value)}catch{}const i=t.value,l=i instanceof Date;return l&&
!Number.isNaN(i.getTime())||t.issues.push({expected:"date",code:"invalid_type",input:i,...l?{received:"Invalid Date"}:{},inst:e}),t}});function un(e,n){const t=p.hi(e._zod.def.checks);if(!t.length)return;
const o=Math.min(...t.map(l=>l[0])),i=e._zod.parse;e._zod.parse=(l,g)=>{const z=n(l.value);if(z>o&&!g?.skipChecks&&g?.direction!=="backward"){for(const[M,$]of p.hi(e._zod.def.checks))if(z>M&&$._zod.def.
when(l)){const w=l.issues.length;return $._zod.check(l),l.issues[w].continue=!1,p.d3(l.issues,w,e),l}}return i(l,g)}}const Un=e=>Array.isArray(e)?e.length:-1,Ln=e=>e instanceof Map?e.size:-1,Tn=e=>e instanceof
Set?e.size:-1;function In(e,n,t){e.issues.length&&n.issues.push(...p.lQ(t,e.issues)),n.value[t]=e.value}const Ne=h.xI("$ZodArray",(e,n)=>{A.init(e,n);const t=h.cr.memoizer;t?.attach(e),e._zod.parse=(o,i)=>{
const l=o.value;if(!Array.isArray(l))return o.issues.push({expected:"array",code:"invalid_type",input:l,inst:e}),o;o.value=t?t.alloc(e,o,Array(l.length),i):Array(l.length);const g=[],z=i?.abortEarly;for(let M=0;M<
l.length;M++){const $=l[M],w=n.element._zod.run({value:$,issues:[]},i);if(w instanceof Promise)g.push(w.then(K=>In(K,o,M)));else if(In(w,o,M),z&&w.issues.length!==0&&p.QH(w))break}return g.length?Promise.
all(g).then(()=>o):o},un(e,Un)});function cn(e,n,t,o,i,l){const g=t in o,z=l==="optional";if(!(!g&&z&&i==="optional")){if(e.issues.length){if(i!==void 0&&z&&!g)return;n.issues.push(...p.lQ(t,e.issues))}
if(!g&&i===void 0){e.issues.length||n.issues.push({code:"invalid_type",expected:"nonoptional",input:void 0,path:[t]});return}e.value===void 0?(g||i==="defaulted"&&!z)&&(n.value[t]=void 0):n.value[t]=e.
value}}const En=[];function zn(e){const n=Object.keys(e.shape),t=Object.getOwnPropertySymbols(e.shape),o=t.length?t:En,i=o.length?[...n,...o]:n;for(const g of i)if(!e.shape?.[g]?._zod?.traits?.has("$Z\
odType"))throw new Error(`Invalid element at key "${String(g)}": expected a Zod schema`);const l=p.NM(e.shape);return{...e,allKeys:i,symbolKeys:o,keySet:new Set(n),numKeys:n.length,optionalKeys:new Set(
l)}}function je(e,n,t,o,i,l,g){const z=[],M=i.keySet,$=i.catchall._zod,w=$.def.type,K=$.optin,Y=$.optout;let U=0;for(const L in n){if(g&&t.issues.length!==U){if(p.QH(t,U))break;U=t.issues.length}if(M.
has(L))continue;if(L==="__proto__"){w==="never"&&z.push(L);continue}if(w==="never"){z.push(L);continue}const ve=$.run({value:n[L],issues:[]},o);ve instanceof Promise?e.push(ve.then(ze=>cn(ze,t,L,n,K,Y))):
cn(ve,t,L,n,K,Y)}return z.length&&t.issues.push({code:"unrecognized_keys",keys:z,input:n,inst:l,continue:!0}),e.length?Promise.all(e).then(()=>t):t}const an=h.xI("$ZodObject",(e,n)=>{A.init(e,n);const t=Object.
getOwnPropertyDescriptor(n,"shape"),o=t?.get?t.get.raw:n.shape??{};if(o){const $=()=>{const w={...o};return Object.defineProperty(n,"shape",{value:w}),$.raw=w,w};$.raw=o,Object.defineProperty(n,"shape",
{get:$})}const i=p.PO(()=>zn(n));p.v5(e,"propValues",$=>{const w=$.def.shape,K={};for(const Y in w){const U=w[Y]._zod;if(U.values){Object.prototype.hasOwnProperty.call(K,Y)||p.Vy(K,Y,new Set);for(const L of U.
values)K[Y].add(L);U.optin!==void 0&&K[Y].add(void 0)}}return K});const l=p.Gv,g=n.catchall;let z;const M=h.cr.memoizer;M?.attach(e),e._zod.parse=($,w)=>{z??(z=i.value);const K=$.value;if(!l(K))return $.
issues.push({expected:"object",code:"invalid_type",input:K,inst:e}),$;$.value=M?M.alloc(e,$,{},w):{};const Y=[],U=z.shape,L=w?.abortEarly;let ve=$.issues.length;for(const ze of z.allKeys){if(L&&$.issues.
length!==ve){if(p.QH($,ve))break;ve=$.issues.length}if(ze==="__proto__")continue;const We=U[ze],hn=We._zod.optin,_n=We._zod.optout,Nn=We._zod.run({value:K[ze],issues:[]},w);Nn instanceof Promise?Y.push(
Nn.then(Pe=>cn(Pe,$,ze,K,hn,_n))):cn(Nn,$,ze,K,hn,_n)}return g?je(Y,K,$,w,i.value,e,L===!0):Y.length?Promise.all(Y).then(()=>$):$}}),Oe=h.xI("$ZodObjectJIT",(e,n)=>{an.init(e,n);const t=e._zod.parse,o=p.
PO(()=>zn(n)),i=h.cr.memoizer,l=U=>{const L=o.value,ve=L.symbolKeys,ze=new j(["payload","ctx"],{shape:U,inst:e,memo:i,syms:ve}),We=Pe=>`shape[${Pe}]._zod.run({ value: input[${Pe}], issues: [] }, ctx)`,
hn=(Pe,he)=>`
          let ${Pe}_ab = false;
          for (let i = 0; i < ${Pe}.issues.length; i++) {
            const iss = ${Pe}.issues[i];
            iss.path = iss.path ? [${he}, ...iss.path] : [${he}];
            payload.issues.push(iss);
            if (iss.continue !== true) ${Pe}_ab = true;
          }
          if (${Pe}_ab && ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }`;ze.write("const input = payload.value;");const _n=Object.create(null);let Nn=0;for(const Pe of L.allKeys)_n[Pe]=`key_${Nn++}`;ze.write(i?"const newResult = memo.alloc(inst, payload, {}, c\
tx);":"const newResult = {};");for(const Pe of L.allKeys){if(Pe==="__proto__")continue;const he=_n[Pe],Ge=typeof Pe=="symbol"?`syms[${ve.indexOf(Pe)}]`:p.UQ(Pe),Jn=`${Ge} in input`,pt=U[Pe],Xn=pt?._zod?.
optin,ut=Xn!==void 0,ht=pt?._zod?.optout==="optional";if(ze.write(`const ${he} = ${We(Ge)};`),ut&&ht){const _t=Xn==="optional"?`${he}_present`:`${he}.value !== undefined || ${he}_present`;ze.write(`
        const ${he}_present = ${Jn};
        if (!${he}.issues.length || ${he}_present) {
          if (${he}.issues.length) {${hn(he,Ge)}
          }

          if (${_t}) {
            newResult[${Ge}] = ${he}.value;
          }
        }

      `)}else ut?(ze.write(`
        if (${he}.issues.length) {${hn(he,Ge)}
        }
      `),Xn==="defaulted"?ze.write(`newResult[${Ge}] = ${he}.value;`):ze.write(`
        if (${he}.value !== undefined || ${Jn}) {
          newResult[${Ge}] = ${he}.value;
        }
      `)):ze.write(`
        const ${he}_present = ${Jn};
        if (${he}.issues.length) {${hn(he,Ge)}
        }
        if (!${he}_present && !${he}.issues.length) {
          payload.issues.push({
            code: "invalid_type",
            expected: "nonoptional",
            input: undefined,
            path: [${Ge}]
          });
          if (ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }
        }

        if (${he}_present) {
          newResult[${Ge}] = ${he}.value;
        }

      `)}return ze.write("payload.value = newResult;"),ze.write("return payload;"),ze.compile()};let g;const z=p.Gv,M=!h.cr.jitless,$=p.hI,w=M&&$.value,K=n.catchall;let Y;e._zod.parse=(U,L)=>{Y??(Y=o.
value);const ve=U.value;return z(ve)?M&&w&&L?.async===!1&&L.jitless!==!0?(g||(g=l(n.shape)),U=g(U,L),K?je([],ve,U,L,Y,e,L?.abortEarly===!0):U):t(U,L):(U.issues.push({expected:"object",code:"invalid_ty\
pe",input:ve,inst:e}),U)}});function Ke(e,n,t,o){for(const l of e)if(l.issues.length===0)return n.value=l.value,n;const i=e.filter(l=>!p.QH(l));return i.length===1?(n.value=i[0].value,i[0]):(n.issues.
push({code:"invalid_union",input:n.value,inst:t,errors:e.map(l=>l.issues.map(g=>p.iR(g,o,h.$W())))}),n)}const fn=h.xI("$ZodUnion",(e,n)=>{A.init(e,n),p.v5(e,"optin",o=>o.def.options.some(i=>i._zod.optin===
"defaulted")?"defaulted":o.def.options.some(i=>i._zod.optin!==void 0)?"optional":void 0),p.v5(e,"optout",o=>o.def.options.some(i=>i._zod.optout==="optional")?"optional":void 0),p.v5(e,"values",o=>{if(o.
def.options.every(i=>i._zod.values))return new Set(o.def.options.flatMap(i=>Array.from(i._zod.values)))}),p.v5(e,"pattern",o=>{if(o.def.options.every(i=>i._zod.pattern)){const i=o.def.options.map(l=>l.
_zod.pattern);return new RegExp(`^(${i.map(l=>p.p6(l.source)).join("|")})$`)}});const t=n.options.length===1?n.options[0]._zod.run:null;e._zod.parse=(o,i)=>{if(t)return t(o,i);let l=!1;const g=[];for(const z of n.
options){const M=z._zod.run({value:o.value,issues:[]},i);if(M instanceof Promise)g.push(M),l=!0;else{if(M.issues.length===0)return M;g.push(M)}}return l?Promise.all(g).then(z=>Ke(z,o,e,i)):Ke(g,o,e,i)}});
function An(e,n,t,o){const i=[];for(let l=0;l<e.length;l++)e[l].issues.length===0&&i.push(l);return i.length===1?(n.value=e[i[0]].value,n):(i.length===0?n.issues.push({code:"invalid_union",input:n.value,
inst:t,errors:e.map(l=>l.issues.map(g=>p.iR(g,o,h.$W())))}):n.issues.push({code:"invalid_union",input:n.value,inst:t,errors:[],inclusive:!1,matches:i}),n)}const xn=h.xI("$ZodXor",(e,n)=>{fn.init(e,n),
n.inclusive=!1;const t=n.options.length===1?n.options[0]._zod.run:null;e._zod.parse=(o,i)=>{if(t)return t(o,i);let l=!1;const g=[];for(const z of n.options){const M=z._zod.run({value:o.value,issues:[]},
i);M instanceof Promise?(g.push(M),l=!0):g.push(M)}return l?Promise.all(g).then(z=>An(z,o,e,i)):An(g,o,e,i)}});function Yn(e,n){const t=e._zod;let o=t.bag.optionsMap;o||(o=s(t.def),t.bag.optionsMap=o);
const i=o.get(n);if(i===null)throw new Error(`Ambiguous discriminator value "${String(n)}"`);return i}function s(e){const n=new Map;for(const t of e.options){const o=t._zod.propValues?.[e.discriminator];
if(!o||o.size===0)throw new Error(`Invalid discriminated union option at index "${e.options.indexOf(t)}"`);for(const i of o)if(n.has(i)){if(i!==void 0)throw new Error(`Duplicate discriminator value "${String(
i)}"`);n.set(i,null)}else n.set(i,t)}return n}const c=h.xI("$ZodDiscriminatedUnion",(e,n)=>{n.inclusive=!1,fn.init(e,n);const t=e._zod.parse;p.v5(e,"propValues",i=>{const l={};let g=0;for(const z of i.
def.options){const M=z._zod.propValues;if(!M||Object.keys(M).length===0)throw new Error(`Invalid discriminated union option at index "${i.def.options.indexOf(z)}"`);M[i.def.discriminator]?.has(void 0)&&
g++;for(const[$,w]of Object.entries(M)){Object.prototype.hasOwnProperty.call(l,$)||p.Vy(l,$,new Set);for(const K of w)l[$].add(K)}}return!i.def.unionFallback&&g>1&&l[i.def.discriminator]?.delete(void 0),
l}),n.options.forEach((i,l)=>{const g=p.MO(i._zod.def);if(g&&!Object.prototype.hasOwnProperty.call(g,n.discriminator))throw new Error(`Invalid discriminated union option at index "${l}"`)});const o=p.
PO(()=>s(n));e._zod.parse=(i,l)=>{const g=i.value;if(!p.Gv(g))return i.issues.push({code:"invalid_type",expected:"object",input:g,inst:e}),i;const z=g?.[n.discriminator],M=o.value.get(z);return M&&(z!==
void 0||l.direction!=="backward")?M._zod.run(i,l):n.unionFallback||l.direction==="backward"?t(i,l):(i.issues.push({code:"invalid_union",errors:[],note:"No matching discriminator",discriminator:n.discriminator,
options:Array.from(o.value.keys()).filter($=>o.value.get($)!==null),input:g,path:[n.discriminator],inst:e}),i)}}),_=h.xI("$ZodIntersection",(e,n)=>{A.init(e,n),e._zod.parse=(t,o)=>{const i=t.value,l=n.
left._zod.run({value:i,issues:[]},o),g=n.right._zod.run({value:i,issues:[]},o);return l instanceof Promise||g instanceof Promise?Promise.all([l,g]).then(([M,$])=>N(t,M,$)):N(t,l,g)}});function b(e,n){
if(e===n)return{valid:!0,data:e};if(e instanceof Date&&n instanceof Date&&+e==+n)return{valid:!0,data:e};if(p.Qd(e)&&p.Qd(n)){const t=Object.keys(n),o=Object.keys(e).filter(l=>t.indexOf(l)!==-1),i={...e,
...n};Object.prototype.hasOwnProperty.call(i,"__proto__")&&delete i.__proto__;for(const l of o){if(l==="__proto__")continue;const g=b(e[l],n[l]);if(!g.valid)return{valid:!1,mergeErrorPath:[l,...g.mergeErrorPath]};
i[l]=g.data}return{valid:!0,data:i}}if(Array.isArray(e)&&Array.isArray(n)){if(e.length!==n.length)return{valid:!1,mergeErrorPath:[]};const t=[];for(let o=0;o<e.length;o++){const i=e[o],l=n[o],g=b(i,l);
if(!g.valid)return{valid:!1,mergeErrorPath:[o,...g.mergeErrorPath]};t.push(g.data)}return{valid:!0,data:t}}return{valid:!1,mergeErrorPath:[]}}function N(e,n,t){const o=new Map;let i;const l=new Map,g=($,w)=>{
let K;if($.code==="unrecognized_keys"&&!$.path?.length)i??(i=$),K=$.keys;else if($.code==="invalid_key"&&$.origin==="record"&&$.path?.length===1){const Y=String($.path[0]);l.has(Y)||l.set(Y,$),K=[Y]}else
return!1;for(const Y of K)o.has(Y)||o.set(Y,{}),o.get(Y)[w]=!0;return!0};for(const $ of n.issues)g($,"l")||e.issues.push($);for(const $ of t.issues)g($,"r")||e.issues.push($);const z=[...o].filter(([,
$])=>$.l&&$.r).map(([$])=>$);if(z.length){const $=i?z.filter(w=>i.keys.includes(w)):[];$.length&&e.issues.push({...i,keys:$});for(const w of z)!$.includes(w)&&l.has(w)&&e.issues.push(l.get(w))}const M=b(
n.value,t.value);if(!M.valid){if(p.QH(e))return e;throw new Error(`Unmergable intersection. Error path: ${JSON.stringify(M.mergeErrorPath)}`)}return e.value=M.data,e}const Q=h.xI("$ZodTuple",(e,n)=>{A.
init(e,n);const t=n.items,o=h.cr.memoizer;o?.attach(e),e._zod.parse=(i,l)=>{const g=i.value;if(!Array.isArray(g))return i.issues.push({input:g,inst:e,expected:"tuple",code:"invalid_type"}),i;i.value=o?
o.alloc(e,i,[],l):[];const z=[],M=ke(t,"optin"),$=ke(t,"optout");if(!n.rest){if(g.length<M)return i.issues.push({code:"too_small",minimum:M,inclusive:!0,input:g,inst:e,origin:"array"}),i;g.length>t.length&&
i.issues.push({code:"too_big",maximum:t.length,inclusive:!0,input:g,inst:e,origin:"array"})}const w=new Array(t.length),K=n.rest?l?.abortEarly:void 0;let Y=!1;for(let U=0;U<t.length;U++){const L=t[U].
_zod.run({value:g[U],issues:[]},l);L instanceof Promise?z.push(L.then(ve=>{w[U]=ve})):(w[U]=L,K&&!Y&&L.issues.length&&(Y=p.QH(L)))}if(n.rest&&!Y){let U=t.length-1;const L=g.slice(t.length);let ve=i.issues.
length;for(const ze of L){if(K&&i.issues.length!==ve){if(p.QH(i,ve))break;ve=i.issues.length}U++;const We=n.rest._zod.run({value:ze,issues:[]},l);We instanceof Promise?z.push(We.then(hn=>Me(hn,i,U))):
Me(We,i,U)}}return z.length?Promise.all(z).then(()=>Ee(w,i,t,g,$)):Ee(w,i,t,g,$)}});function ke(e,n){for(let t=e.length-1;t>=0;t--)if(!(n==="optin"?e[t]._zod.optin!==void 0:e[t]._zod.optout==="optiona\
l"))return t+1;return 0}function Me(e,n,t){e.issues.length&&n.issues.push(...p.lQ(t,e.issues)),n.value[t]=e.value}function Ee(e,n,t,o,i){for(let l=0;l<t.length;l++){const g=e[l],z=l<o.length;if(!z&&l>=
i&&t[l]._zod.optin==="optional"){n.value.length=l;break}if(g.issues.length){if(!z&&l>=i){n.value.length=l;break}n.issues.push(...p.lQ(l,g.issues))}n.value[l]=g.value}for(let l=n.value.length-1;l>=o.length&&
(t[l]._zod.optout==="optional"&&n.value[l]===void 0);l--)n.value.length=l;return n}const Cn=h.xI("$ZodRecord",(e,n)=>{A.init(e,n);const t=h.cr.memoizer;t?.attach(e),e._zod.parse=(o,i)=>{const l=o.value;
if(!p.Qd(l))return o.issues.push({expected:"record",code:"invalid_type",input:l,inst:e}),o;const g=[],z=n.keyType._zod.values;if(z&&!n.partial){o.value=t?t.alloc(e,o,{},i):{};const M=new Set;for(const w of z)
if(typeof w=="string"||typeof w=="number"||typeof w=="symbol"){if(M.add(typeof w=="number"?w.toString():w),w==="__proto__")continue;const K=n.keyType._zod.run({value:w,issues:[]},i);if(K instanceof Promise)
throw new Error("Async schemas not supported in object keys currently");if(K.issues.length){o.issues.push({code:"invalid_key",origin:"record",issues:K.issues.map(L=>p.iR(L,i,h.$W())),input:w,path:[w],
inst:e});continue}const Y=K.value;if(Y==="__proto__")continue;const U=n.valueType._zod.run({value:l[w],issues:[]},i);U instanceof Promise?g.push(U.then(L=>{L.issues.length&&o.issues.push(...p.lQ(w,L.issues)),
o.value[Y]=L.value})):(U.issues.length&&o.issues.push(...p.lQ(w,U.issues)),o.value[Y]=U.value)}let $;for(const w in l)if(!M.has(w))if(n.mode==="loose"){if(w==="__proto__")continue;o.value[w]=l[w]}else
$=$??[],$.push(w);$&&$.length>0&&o.issues.push({code:"unrecognized_keys",input:l,inst:e,keys:$,continue:!0})}else{o.value=t?t.alloc(e,o,{},i):{};let M;for(const $ of Reflect.ownKeys(l)){if($==="__prot\
o__"||!Object.prototype.propertyIsEnumerable.call(l,$))continue;let w=n.keyType._zod.run({value:$,issues:[]},i);if(w instanceof Promise)throw new Error("Async schemas not supported in object keys curr\
ently");if(typeof $=="string"&&T.number.test($)&&w.issues.length){const L=n.keyType._zod.run({value:Number($),issues:[]},i);if(L instanceof Promise)throw new Error("Async schemas not supported in obje\
ct keys currently");L.issues.length===0&&(w=L)}if(w.issues.length){n.mode==="loose"?o.value[$]=l[$]:z?(M=M??[],M.push($)):o.issues.push({code:"invalid_key",origin:"record",issues:w.issues.map(L=>p.iR(
L,i,h.$W())),input:$,path:[$],inst:e});continue}const Y=w.value;if(Y==="__proto__")continue;const U=n.valueType._zod.run({value:l[$],issues:[]},i);U instanceof Promise?g.push(U.then(L=>{L.issues.length&&
o.issues.push(...p.lQ($,L.issues)),o.value[Y]=L.value})):(U.issues.length&&o.issues.push(...p.lQ($,U.issues)),o.value[Y]=U.value)}M&&M.length>0&&o.issues.push({code:"unrecognized_keys",input:l,inst:e,
keys:M,continue:!0})}return g.length?Promise.all(g).then(()=>o):o}}),Dn=h.xI("$ZodMap",(e,n)=>{A.init(e,n);const t=h.cr.memoizer;t?.attach(e),e._zod.parse=(o,i)=>{const l=o.value;if(!(l instanceof Map))
return o.issues.push({expected:"map",code:"invalid_type",input:l,inst:e}),o;const g=[];o.value=t?t.alloc(e,o,new Map,i):new Map;const z=i?.abortEarly;let M=o.issues.length;for(const[$,w]of l){if(z&&o.
issues.length!==M){if(p.QH(o,M))break;M=o.issues.length}const K=n.keyType._zod.run({value:$,issues:[]},i),Y=n.valueType._zod.run({value:w,issues:[]},i);K instanceof Promise||Y instanceof Promise?g.push(
Promise.all([K,Y]).then(([U,L])=>{qn(U,L,o,$,l,e,i)})):qn(K,Y,o,$,l,e,i)}return g.length?Promise.all(g).then(()=>o):o},un(e,Ln)});function qn(e,n,t,o,i,l,g){e.issues.length&&(p.qQ.has(typeof o)?t.issues.
push(...p.lQ(o,e.issues)):t.issues.push({code:"invalid_key",origin:"map",input:i,inst:l,issues:e.issues.map(z=>p.iR(z,g,h.$W()))})),n.issues.length&&(p.qQ.has(typeof o)?t.issues.push(...p.lQ(o,n.issues)):
t.issues.push({origin:"map",code:"invalid_element",input:i,inst:l,key:o,issues:n.issues.map(z=>p.iR(z,g,h.$W()))})),t.value.set(e.value,n.value)}const et=h.xI("$ZodSet",(e,n)=>{A.init(e,n);const t=h.cr.
memoizer;t?.attach(e),e._zod.parse=(o,i)=>{const l=o.value;if(!(l instanceof Set))return o.issues.push({input:l,inst:e,expected:"set",code:"invalid_type"}),o;const g=[];o.value=t?t.alloc(e,o,new Set,i):
new Set;const z=i?.abortEarly;let M=o.issues.length;for(const $ of l){if(z&&o.issues.length!==M){if(p.QH(o,M))break;M=o.issues.length}const w=n.valueType._zod.run({value:$,issues:[]},i);w instanceof Promise?
g.push(w.then(K=>Bn(K,o))):Bn(w,o)}return g.length?Promise.all(g).then(()=>o):o},un(e,Tn)});function Bn(e,n){e.issues.length&&n.issues.push(...e.issues),n.value.add(e.value)}const nt=h.xI("$ZodEnum",(e,n)=>{
A.init(e,n);const t=p.w5(n.entries),o=new Set(t);e._zod.values=o,p.v5(e,"pattern",i=>{const l=p.w5(i.def.entries).filter(g=>p.qQ.has(typeof g));return new RegExp(l.length?`^(${l.map(g=>p.sD(g.toString())).
join("|")})$`:"^[^\\s\\S]$")}),e._zod.parse=(i,l)=>{const g=i.value;return o.has(g)||i.issues.push({code:"invalid_value",values:t,input:g,inst:e}),i}}),at=h.xI("$ZodLiteral",(e,n)=>{A.init(e,n);const t=new Set(
n.values);e._zod.values=t,p.v5(e,"pattern",o=>{const i=o.def.values;return new RegExp(i.length?`^(${i.map(l=>typeof l=="string"?p.sD(l):l?p.sD(l.toString()):String(l)).join("|")})$`:"^[^\\s\\S]$")}),e.
_zod.parse=(o,i)=>{const l=o.value;return t.has(l)||o.issues.push({code:"invalid_value",values:n.values,input:l,inst:e}),o}}),ft=h.xI("$ZodFile",(e,n)=>{A.init(e,n),e._zod.parse=(t,o)=>{const i=t.value;
return i instanceof File||t.issues.push({expected:"file",code:"invalid_type",input:i,inst:e}),t}}),lt=h.xI("$ZodTransform",(e,n)=>{A.init(e,n),e._zod.optin="optional",h.cr.memoizer?.guard(e),e._zod.parse=
(t,o)=>{if(o.direction==="backward")throw new h.cV(e.constructor.name);const i=n.transform(t.value,t);if(o.async)return(i instanceof Promise?i:Promise.resolve(i)).then(g=>(t.value=g,t));if(i instanceof
Promise)throw new h.GT;return t.value=i,t}});function Kn(e,n){return e.value=n.issues.length?void 0:n.value,e}const Rn=h.xI("$ZodOptional",(e,n)=>{A.init(e,n),p.v5(e,"optin",t=>t.def.innerType._zod.optin===
"defaulted"?"defaulted":"optional"),e._zod.optout="optional",p.v5(e,"values",t=>{const o=t.def.innerType._zod.values;return o?new Set([...o,void 0]):void 0}),p.v5(e,"pattern",t=>{const o=t.def.innerType.
_zod.pattern;return o?new RegExp(`^(${p.p6(o.source)})?$`):void 0}),e._zod.parse=(t,o)=>{if(t.value===void 0){if(n.innerType._zod.optin!=="defaulted")return t;const i=n.innerType._zod.run({value:t.value,
issues:[]},o);return i instanceof Promise?i.then(l=>Kn(t,l)):Kn(t,i)}return n.innerType._zod.run(t,o)}}),tt=h.xI("$ZodExactOptional",(e,n)=>{Rn.init(e,n),p.v5(e,"values",t=>t.def.innerType._zod.values),
p.v5(e,"pattern",t=>t.def.innerType._zod.pattern),e._zod.parse=(t,o)=>n.innerType._zod.run(t,o)}),dt=h.xI("$ZodNullable",(e,n)=>{A.init(e,n),p.v5(e,"optin",t=>t.def.innerType._zod.optin),p.v5(e,"optou\
t",t=>t.def.innerType._zod.optout),p.v5(e,"pattern",t=>{const o=t.def.innerType._zod.pattern;return o?new RegExp(`^(${p.p6(o.source)}|null)$`):void 0}),p.v5(e,"values",t=>t.def.innerType._zod.values?new Set(
[...t.def.innerType._zod.values,null]):void 0),e._zod.parse=(t,o)=>t.value===null?t:n.innerType._zod.run(t,o)}),rt=h.xI("$ZodDefault",(e,n)=>{A.init(e,n),e._zod.optin="defaulted",p.v5(e,"values",t=>t.
def.innerType._zod.values),e._zod.parse=(t,o)=>{if(o.direction==="backward")return n.innerType._zod.run(t,o);if(t.value===void 0)return t.value=n.defaultValue,t;const i=n.innerType._zod.run(t,o);return i instanceof
Promise?i.then(l=>Wn(l,n)):Wn(i,n)}});function Wn(e,n){return e.value===void 0&&(e.value=n.defaultValue),e}const Gn=h.xI("$ZodPrefault",(e,n)=>{A.init(e,n),e._zod.optin="defaulted",p.v5(e,"values",t=>t.
def.innerType._zod.values),e._zod.parse=(t,o)=>(o.direction==="backward"||t.value===void 0&&(t.value=n.defaultValue),n.innerType._zod.run(t,o))}),ot=h.xI("$ZodNonOptional",(e,n)=>{A.init(e,n),p.v5(e,"\
values",t=>{const o=t.def.innerType._zod.values;return o?new Set([...o].filter(i=>i!==void 0)):void 0}),e._zod.parse=(t,o)=>{const i=n.innerType._zod.run(t,o);return i instanceof Promise?i.then(l=>jn(
l,e)):jn(i,e)}});function jn(e,n){return!e.issues.length&&e.value===void 0&&e.issues.push({code:"invalid_type",expected:"nonoptional",input:e.value,inst:n}),e}const Vn=h.xI("$ZodSuccess",(e,n)=>{A.init(
e,n),e._zod.parse=(t,o)=>{if(o.direction==="backward")throw new h.cV("ZodSuccess");const i=n.innerType._zod.run(t,o);return i instanceof Promise?i.then(l=>(t.value=l.issues.length===0,t)):(t.value=i.issues.
length===0,t)}});function ln(e,n,t,o){return n.issues.length?(e.value=t.catchValue({...n,value:e.value,error:{issues:n.issues.map(i=>p.iR(i,o,h.$W()))},input:e.value}),e):(e.value=n.value,n.memo&&(e.memo=
!0),e)}const Fn=h.xI("$ZodCatch",(e,n)=>{A.init(e,n),p.v5(e,"optin",t=>t.def.innerType._zod.optin==="defaulted"?"defaulted":"optional"),p.v5(e,"optout",t=>t.def.innerType._zod.optout),p.v5(e,"values",
t=>t.def.innerType._zod.values),e._zod.parse=(t,o)=>{if(o.direction==="backward")return n.innerType._zod.run(t,o);const i=n.innerType._zod.run({value:t.value,issues:[]},o);return i instanceof Promise?
i.then(l=>ln(t,l,n,o)):ln(t,i,n,o)}}),it=h.xI("$ZodNaN",(e,n)=>{A.init(e,n),e._zod.parse=(t,o)=>((typeof t.value!="number"||!Number.isNaN(t.value))&&t.issues.push({input:t.value,inst:e,expected:"nan",
code:"invalid_type"}),t)}),u=h.xI("$ZodPipe",(e,n)=>{A.init(e,n),p.v5(e,"values",t=>t.def.in._zod.values),p.v5(e,"optin",t=>t.def.in._zod.optin),p.v5(e,"optout",t=>t.def.out._zod.optout),p.v5(e,"propV\
alues",t=>t.def.in._zod.propValues),e._zod.parse=(t,o)=>{if(o.direction==="backward"){const l=n.out._zod.run(t,o);return l instanceof Promise?l.then(g=>a(g,n.in,o)):a(l,n.in,o)}const i=n.in._zod.run(t,
o);return i instanceof Promise?i.then(l=>a(l,n.out,o)):a(i,n.out,o)}});function a(e,n,t){return e.issues.some(o=>o.code!=="unrecognized_keys")?(e.aborted=!0,e):n._zod.run({value:e.value,issues:e.issues},
t)}const E=h.xI("$ZodCodec",(e,n)=>{A.init(e,n),p.v5(e,"values",t=>t.def.in._zod.values),p.v5(e,"optin",t=>t.def.in._zod.optin),p.v5(e,"optout",t=>t.def.out._zod.optout),p.v5(e,"propValues",t=>t.def.in.
_zod.propValues),e._zod.parse=(t,o)=>{if((o.direction||"forward")==="forward"){const l=n.in._zod.run(t,o);return l instanceof Promise?l.then(g=>ie(g,n,o)):ie(l,n,o)}else{const l=n.out._zod.run(t,o);return l instanceof
Promise?l.then(g=>ie(g,n,o)):ie(l,n,o)}}});function ie(e,n,t){if(e.issues.length)return e.aborted=!0,e;if((t.direction||"forward")==="forward"){const i=n.transform(e.value,e);return i instanceof Promise?
i.then(l=>Ze(e,l,n.out,t)):Ze(e,i,n.out,t)}else{const i=n.reverseTransform(e.value,e);return i instanceof Promise?i.then(l=>Ze(e,l,n.in,t)):Ze(e,i,n.in,t)}}function Ze(e,n,t,o){return e.issues.length?
(e.aborted=!0,e):t._zod.run({value:n,issues:e.issues},o)}const we=h.xI("$ZodPreprocess",(e,n)=>{u.init(e,n)}),qe=h.xI("$ZodReadonly",(e,n)=>{A.init(e,n),p.v5(e,"propValues",t=>t.def.innerType._zod.propValues),
p.v5(e,"values",t=>t.def.innerType._zod.values),p.v5(e,"optin",t=>t.def.innerType?._zod?.optin),p.v5(e,"optout",t=>t.def.innerType?._zod?.optout),e._zod.parse=(t,o)=>{if(o.direction==="backward")return n.
innerType._zod.run(t,o);const i=n.innerType._zod.run(t,o);return i instanceof Promise?i.then(On):On(i)}});function On(e){return e.memo||(e.value=Object.freeze(e.value)),e}function Hn(e){const n=e._zod.
def;let t=n.pattern,o=!!n.format?.includes("int"),i,l;for(const z of n.checks??[]){const M=z._zod.def;M.pattern&&(t=M.pattern),o||(o=!!M.format?.includes("int"));const $=M.minimum??M.length,w=M.maximum??
M.length;$!==void 0&&(i===void 0||$>i)&&(i=$),w!==void 0&&(l===void 0||w<l)&&(l=w)}if(t)return t.source;if(i!==void 0&&l!==void 0&&i>l)return"(?!)";if(i!==void 0||l!==void 0)return T.string({minimum:i,
maximum:l}).source;const g=e._zod.pattern;return(o&&g===T.number?T.integer:g)?.source}function Sn(e){const n=e._zod.def,t=e._zod.pattern?.source,o=n.innerType??e._zod.innerType;if(o){const i=o._zod.pattern?.
source,l=Sn(o);return t&&i&&l&&l!==i?t.replace(p.p6(i),()=>p.p6(l)):t}if(n.options){const i=n.options.map(Sn);if(i.every(Boolean))return`^(${i.map(l=>p.p6(l)).join("|")})$`}return Hn(e)}const Qn=h.xI(
"$ZodTemplateLiteral",(e,n)=>{A.init(e,n);const t=[];for(const o of n.parts)if(typeof o=="object"&&o!==null){const i=Sn(o);if(!i)throw new Error(`Invalid template literal part, no pattern found: ${[...o.
_zod.traits].shift()}`);t.push(p.p6(i))}else if(o===null||p.bI.has(typeof o))t.push(p.sD(`${o}`));else throw new Error(`Invalid template literal part: ${o}`);e._zod.pattern=new RegExp(`^${t.join("")}$`),
e._zod.parse=(o,i)=>typeof o.value!="string"?(o.issues.push({input:o.value,inst:e,expected:"string",code:"invalid_type"}),o):(e._zod.pattern.lastIndex=0,e._zod.pattern.test(o.value)||o.issues.push({input:o.
value,inst:e,code:"invalid_format",format:n.format??"template_literal",pattern:e._zod.pattern.source}),o)}),st=h.xI("$ZodFunction",(e,n)=>(A.init(e,n),Object.defineProperty(e,"_def",{value:n}),e._zod.
def=n,e.implement=t=>{if(typeof t!="function")throw new Error("implement() must be called with a function");return Object.defineProperty(function(...o){const i=e._def.input?(0,m.qg)(e._def.input,o):o,
l=Reflect.apply(t,this,i);return e._def.output?(0,m.qg)(e._def.output,l):l},"_zod",{value:e._zod,enumerable:!1})},e.implementAsync=t=>{if(typeof t!="function")throw new Error("implementAsync() must be\
 called with a function");return Object.defineProperty(async function(...o){const i=e._def.input?await(0,m.EJ)(e._def.input,o):o,l=await Reflect.apply(t,this,i);return e._def.output?await(0,m.EJ)(e._def.
output,l):l},"_zod",{value:e._zod,enumerable:!1})},e._zod.parse=(t,o)=>typeof t.value!="function"?(t.issues.push({code:"invalid_type",expected:"function",input:t.value,inst:e}),t):(e._def.output&&e._def.
output._zod.def.type==="promise"?t.value=e.implementAsync(t.value):t.value=e.implement(t.value),t),e.input=(...t)=>{const o=e.constructor;return Array.isArray(t[0])?new o({type:"function",input:new Q(
{type:"tuple",items:t[0],rest:t[1]}),output:e._def.output}):new o({type:"function",input:t[0],output:e._def.output})},e.output=t=>{const o=e.constructor;return new o({type:"function",input:e._def.input,
output:t})},e)),dn=h.xI("$ZodPromise",(e,n)=>{A.init(e,n),e._zod.parse=(t,o)=>Promise.resolve(t.value).then(i=>n.innerType._zod.run({value:i,issues:[]},o))}),Se=h.xI("$ZodLazy",(e,n)=>{A.init(e,n),p.gJ(
e._zod,"innerType",()=>{const t=n;return t._cachedInner||(t._cachedInner=n.getter()),t._cachedInner}),p.v5(e,"pattern",t=>t.innerType?._zod?.pattern),p.v5(e,"propValues",t=>t.innerType?._zod?.propValues),
p.v5(e,"optin",t=>t.innerType?._zod?.optin??void 0),p.v5(e,"optout",t=>t.innerType?._zod?.optout??void 0),e._zod.parse=(t,o)=>e._zod.innerType._zod.run(t,o)}),pn=h.xI("$ZodCustom",(e,n)=>{Z.QP.init(e,
n),A.init(e,n),e._zod.parse=(t,o)=>t,e._zod.check=t=>{const o=t.value,i=n.fn(o);if(i instanceof Promise)return i.then(l=>en(l,t,o,e));en(i,t,o,e)}});function en(e,n,t,o){if(!e){const i={code:"custom",
input:t,inst:o,path:[...o._zod.def.path??[]],continue:!o._zod.def.abort};o._zod.def.params&&(i.params=o._zod.def.params),n.issues.push(p.sn(i))}}}),54723:((Ve,me,J)=>{J.d(me,{A2:()=>Te,B7:()=>He,GW:()=>wn,
Gv:()=>k,LG:()=>de,MO:()=>O,NM:()=>nn,NR:()=>Qe,O7:()=>$n,OH:()=>vn,PO:()=>fe,QH:()=>Pn,Qd:()=>P,Rc:()=>Zn,SS:()=>Yn,UQ:()=>v,Up:()=>tn,Vy:()=>F,W0:()=>Fe,X:()=>An,X$:()=>gn,Yv:()=>d,bI:()=>be,cJ:()=>rn,
cl:()=>R,d3:()=>Le,fx:()=>xe,gJ:()=>V,gx:()=>I,h1:()=>Ce,hI:()=>y,hi:()=>Xe,iR:()=>Ye,jD:()=>cn,jw:()=>te,k8:()=>se,lQ:()=>on,mw:()=>De,o8:()=>Ae,ol:()=>In,p6:()=>C,qQ:()=>q,qh:()=>Ne,rL:()=>bn,sD:()=>ge,
sn:()=>yn,un:()=>En,v5:()=>fn,w5:()=>A,yG:()=>S,zH:()=>mn,zM:()=>D});var Z=J(88532);function h(s){return s}function j(s){return s}function m(){return s=>s}function T(s){}function p(s){throw new Error(
"Unexpected value in exhaustive check")}function ne(s){}function A(s){const c=Object.values(s).filter(b=>typeof b=="number");return Object.entries(s).filter(([b,N])=>c.indexOf(+b)===-1).map(([b,N])=>N)}
function te(s,c="|"){return s.map(_=>He(_)).join(c)}function se(s,c){return typeof c=="bigint"?c.toString():c}class oe{constructor(c){this._getter=c,this._value=void 0}get value(){const c=this._getter;
return c!==void 0&&(this._value=c(),this._getter=void 0),this._value}}function fe(s){return new oe(s)}function R(s){return s==null}function C(s){const c=s.startsWith("^")?1:0,_=s.endsWith("$")?s.length-
1:s.length;return s.slice(c,_)}function de(s,c){const _=s/c,b=Math.round(_),N=4*Number.EPSILON*Math.max(Math.abs(_),1);return Math.abs(_-b)<N?0:_-b}const _e=Symbol("evaluating");function V(s,c,_){let b;
Object.defineProperty(s,c,{get(){if(b!==_e)return b===void 0&&(b=_e,b=_()),b},set(N){Object.defineProperty(s,c,{value:N})},configurable:!0})}function W(s){return Object.create(Object.getPrototypeOf(s),
Object.getOwnPropertyDescriptors(s))}function F(s,c,_){Object.defineProperty(s,c,{value:_,writable:!0,enumerable:!0,configurable:!0})}function O(s){const c=Object.getOwnPropertyDescriptor(s,"shape");return c?.
get?c.get.raw:c?.value}function ee(s){return O(s._zod.def)??s._zod.def.shape}function le(s,c,_){Object.defineProperty(s,c,{get(){const b=_();return F(this,c,b),b},enumerable:!0,configurable:!0})}function X(s,c,_){
c in s?F(s,c,_):s[c]=_}function B(s,c,_,b){const N=ee(c);for(const Q of _){const ke=Object.getOwnPropertyDescriptor(N,Q);ke.enumerable&&(ke.get?le(s,Q,()=>{const Me=c._zod.def.shape[Q];return b?b(Me,Q):
Me}):X(s,Q,b?b(ke.value,Q):ke.value))}}function G(s,c){for(const _ of Reflect.ownKeys(c)){const b=Object.getOwnPropertyDescriptor(c,_);b.enumerable&&(b.get?le(s,_,()=>c[_]):X(s,_,b.value))}}function D(...s){
const c={};for(const _ of s){const b=Object.getOwnPropertyDescriptors(_);Object.assign(c,b)}return Object.defineProperties({},c)}function ue(s){return D(s._zod.def)}function ce(s,c){return c?c.reduce(
(_,b)=>_?.[b],s):s}function pe(s){const c=Object.keys(s),_=c.map(b=>s[b]);return Promise.all(_).then(b=>{const N={};for(let Q=0;Q<c.length;Q++)N[c[Q]]=b[Q];return N})}function ye(s=10){const c="abcdef\
ghijklmnopqrstuvwxyz";let _="";for(let b=0;b<s;b++)_+=c[Math.floor(Math.random()*c.length)];return _}function v(s){return JSON.stringify(s)}function d(s){return s.toLowerCase().trim().replace(/[^\w\s-]/g,
"").replace(/[\s_-]+/g,"-").replace(/^-+|-+$/g,"")}const I="captureStackTrace"in Error?Error.captureStackTrace:(...s)=>{};function k(s){return typeof s=="object"&&s!==null&&!Array.isArray(s)}const y=fe(
()=>{if(Z.cr.jitless||typeof navigator<"u"&&navigator?.userAgent?.includes("Cloudflare"))return!1;try{const s=Function;return new s(""),!0}catch{return!1}});function P(s){if(k(s)===!1)return!1;const c=s.
constructor;if(c===void 0||typeof c!="function")return!0;const _=c.prototype;return!(k(_)===!1||Object.prototype.hasOwnProperty.call(_,"isPrototypeOf")===!1)}function S(s){return P(s)?{...s}:Array.isArray(
s)?[...s]:s instanceof Map?new Map(s):s instanceof Set?new Set(s):s}function x(s){let c=0;for(const _ in s)Object.prototype.hasOwnProperty.call(s,_)&&c++;return c}const H=s=>{const c=typeof s;switch(c){case"\
undefined":return"undefined";case"string":return"string";case"number":return Number.isNaN(s)?"nan":"number";case"boolean":return"boolean";case"function":return"function";case"bigint":return"bigint";case"\
symbol":return"symbol";case"object":return Array.isArray(s)?"array":s===null?"null":s.then&&typeof s.then=="function"&&s.catch&&typeof s.catch=="function"?"promise":typeof Map<"u"&&s instanceof Map?"m\
ap":typeof Set<"u"&&s instanceof Set?"set":typeof Date<"u"&&s instanceof Date?"date":typeof File<"u"&&s instanceof File?"file":"object";default:throw new Error(`Unknown data type: ${c}`)}},q=new Set([
"string","number","symbol"]),be=new Set(["string","number","bigint","boolean","symbol","undefined"]);function ge(s){return s.replace(/[.*+?^${}()|[\]\\]/g,"\\$&")}function Ae(s,c,_){const b=new s._zod.
constr(c??s._zod.def);return(!c||_?.parent)&&(b._zod.parent=s),b}function Te(s){const c=s;if(!c)return{};if(typeof c=="string")return{error:()=>c};if(c?.message!==void 0){if(c?.error!==void 0)throw new Error(
"Cannot specify both `message` and `error` params");c.error=c.message}return delete c.message,typeof c.error=="string"?{...c,error:()=>c.error}:c}function Mn(s){let c;return new Proxy({},{get(_,b,N){return c??
(c=s()),Reflect.get(c,b,N)},set(_,b,N,Q){return c??(c=s()),Reflect.set(c,b,N,Q)},has(_,b){return c??(c=s()),Reflect.has(c,b)},deleteProperty(_,b){return c??(c=s()),Reflect.deleteProperty(c,b)},ownKeys(_){
return c??(c=s()),Reflect.ownKeys(c)},getOwnPropertyDescriptor(_,b){return c??(c=s()),Reflect.getOwnPropertyDescriptor(c,b)},defineProperty(_,b,N){return c??(c=s()),Reflect.defineProperty(c,b,N)}})}function He(s){
return typeof s=="bigint"?s.toString()+"n":typeof s=="string"?`"${s}"`:`${s}`}function nn(s){return Object.keys(s).filter(c=>s[c]._zod.optin!==void 0&&s[c]._zod.optout==="optional")}const mn={safeint:[
Number.MIN_SAFE_INTEGER,Number.MAX_SAFE_INTEGER],int32:[-2147483648,2147483647],uint32:[0,4294967295],float32:[-34028234663852886e22,34028234663852886e22],float64:[-Number.MAX_VALUE,Number.MAX_VALUE]},
Qe={int64:[BigInt("-9223372036854775808"),BigInt("9223372036854775807")],uint64:[BigInt(0),BigInt("18446744073709551615")]};function tn(s,c){const _=s._zod.def,b=_.checks;if(b&&b.length>0)throw new Error(
".pick() cannot be used on object schemas containing refinements");const Q={};return B(Q,s,Ue(s,c)),Ae(s,D(_,{shape:Q,checks:[]}))}function Ue(s,c){const _=ee(s),b=[];for(const N of Reflect.ownKeys(c)){
if(!Object.getOwnPropertyDescriptor(_,N)?.enumerable)throw new Error(`Unrecognized key: "${String(N)}"`);c[N]&&b.push(N)}return b}function rn(s,c){const _=s._zod.def,b=_.checks;if(b&&b.length>0)throw new Error(
".omit() cannot be used on object schemas containing refinements");const Q=new Set(Ue(s,c)),ke={};return B(ke,s,Reflect.ownKeys(ee(s)).filter(Me=>!Q.has(Me))),Ae(s,D(_,{shape:ke,checks:[]}))}function gn(s,c){
if(!P(c))throw new Error("Invalid input to extend: expected a plain object");const _=s._zod.def.checks;if(_&&_.length>0){const N=ee(s);for(const Q of Reflect.ownKeys(c))if(Object.getOwnPropertyDescriptor(
N,Q)!==void 0)throw new Error("Cannot overwrite keys on object schemas containing refinements. Use `.safeExtend()` instead.")}return Ae(s,D(s._zod.def,{shape:Je(s,c)}))}function Je(s,c){const _={};return B(
_,s,Reflect.ownKeys(ee(s))),G(_,c),_}function Fe(s,c){if(!P(c))throw new Error("Invalid input to safeExtend: expected a plain object");return Ae(s,D(s._zod.def,{shape:Je(s,c)}))}function Ce(s,c){if(!c?.
_zod?.def)throw new Error("Invalid input to merge: expected an object schema. To merge a plain shape, use `.extend()`.");if(s._zod.def.checks?.length)throw new Error(".merge() cannot be used on object\
 schemas containing refinements. Use .safeExtend() instead.");const _={};B(_,s,Reflect.ownKeys(ee(s))),B(_,c,Reflect.ownKeys(ee(c)));const b=D(s._zod.def,{shape:_,get catchall(){return c._zod.def.catchall},
checks:c._zod.def.checks??[]});return Ae(s,b)}function vn(s,c,_,b="partial"){const Q=c._zod.def.checks;if(Q&&Q.length>0)throw new Error(`.${b}() cannot be used on object schemas containing refinements`);
const Me=_?new Set(Ue(c,_)):void 0,Ee={};return B(Ee,c,Reflect.ownKeys(ee(c)),s&&((Cn,Dn)=>Me&&!Me.has(Dn)?Cn:new s({type:"optional",innerType:Cn}))),Ae(c,D(c._zod.def,{shape:Ee,checks:[]}))}function De(s,c,_){
const b=_?new Set(Ue(c,_)):void 0,N={};return B(N,c,Reflect.ownKeys(ee(c)),(Q,ke)=>b&&!b.has(ke)?Q:new s({type:"nonoptional",innerType:Q})),Ae(c,D(c._zod.def,{shape:N}))}function Pn(s,c=0){if(s.aborted===
!0)return!0;for(let _=c;_<s.issues.length;_++)if(s.issues[_]?.continue!==!0)return!0;return!1}function bn(s,c=0){if(s.aborted===!0)return!0;for(let _=c;_<s.issues.length;_++)if(s.issues[_]?.continue===
!1)return!0;return!1}function on(s,c){return c.map(_=>{var b;return(b=_).path??(b.path=[]),_.path.unshift(s),_})}function Re(s){return typeof s=="string"?s:s?.message}function Xe(s){const c=[];for(const _ of s??
[]){const b=_._zod.def;if(!/_(length|size)$|_equals$/.test(b.check))break;const N=b.maximum??b.length??b.size;N>=0&&c.push([N,_])}return c}function Le(s,c,_){var b;for(let N=c;N<s.length;N++)(b=s[N]).
schema??(b.schema=_)}function Ye(s,c,_){var b;const N=s.inst?._zod?.traits;N?.has("$ZodType")&&(N.has("$ZodCheck")?(b=s).schema??(b.schema=s.inst):s.schema=s.inst);const Q=s.schema!==s.inst?s.schema?.
_zod.def?.error:void 0,ke=s.message?s.message:Re(s.inst?._zod.def?.error?.(s))??Re(Q?.(s))??Re(c?.error?.(s))??Re(_.customError?.(s))??Re(_.localeError?.(s))??"Invalid input",Me={};for(const Ee of Object.
keys(s))Ee==="inst"||Ee==="schema"||Ee==="continue"||Ee==="input"||Ee==="__proto__"||(Me[Ee]=s[Ee]);return Me.path??(Me.path=[]),Me.message=ke,c?.reportInput&&(Me.input=s.input),Me}function xe(s){return s instanceof
Set?"set":s instanceof Map?"map":s instanceof File?"file":"unknown"}const sn=/[\uD800-\uDBFF]/;function $n(s){const c=s.length;if(!sn.test(s))return c;let _=c;for(let b=0;b<c-1;b++)(s.charCodeAt(b)&64512)===
55296&&(s.charCodeAt(b+1)&64512)===56320&&(_--,b++);return _}function Zn(s){return Array.isArray(s)?"array":typeof s=="string"?"string":"unknown"}function wn(s){const c=typeof s;switch(c){case"number":
return Number.isNaN(s)?"nan":"number";case"object":{if(s===null)return"null";if(Array.isArray(s))return"array";const _=s;if(_&&Object.getPrototypeOf(_)!==Object.prototype&&"constructor"in _&&_.constructor)
return _.constructor.name}}return c}function yn(...s){const[c,_,b]=s;return typeof c=="string"?{message:c,code:"custom",input:_,inst:b}:{...c}}function ae(s){return Object.entries(s).filter(([c,_])=>Number.
isNaN(Number.parseInt(c,10))).map(c=>c[1])}function $e(s){const c=atob(s),_=new Uint8Array(c.length);for(let b=0;b<c.length;b++)_[b]=c.charCodeAt(b);return _}function Be(s){let c="";for(let _=0;_<s.length;_++)
c+=String.fromCharCode(s[_]);return btoa(c)}function kn(s){const c=s.replace(/-/g,"+").replace(/_/g,"/"),_="=".repeat((4-c.length%4)%4);return $e(c+_)}function un(s){return Be(s).replace(/\+/g,"-").replace(
/\//g,"_").replace(/=/g,"")}function Un(s){const c=s.replace(/^0x/,"");if(c.length%2!==0)throw new Error("Invalid hex string length");const _=new Uint8Array(c.length/2);for(let b=0;b<c.length;b+=2)_[b/
2]=Number.parseInt(c.slice(b,b+2),16);return _}function Ln(s){return Array.from(s).map(c=>c.toString(16).padStart(2,"0")).join("")}class Tn{constructor(...c){}}function In(s,c){for(const _ in c){const b=Object.
getOwnPropertyDescriptor(c,_);b.get?Object.defineProperty(s,_,{...b,enumerable:!1}):zn(s,_,b.value)}}function Ne(s,c,_,b=!0){return Object.defineProperty(s,c,{configurable:!0,writable:!0,enumerable:b,
value:_}),_}function cn(s,c,_){return Ne(s,c,_,!1)}function En(s,c){for(const _ in s){const b=s[_];Object.defineProperty(c,_,{configurable:!0,enumerable:!0,get(){return Ne(this,_,b(this))},set(N){Ne(this,
_,N)}})}return c}function zn(s,c,_){Object.defineProperty(s,c,{configurable:!0,get(){return this==null?_:Ne(this,c,_.bind(this))},set(b){Ne(this,c,b)}})}function je(s,c){const _=Object.getPrototypeOf(
s);return c in _?void 0:_}let an,Oe=!1;const Ke={configurable:!0,get(){Oe=!0}};function fn(s,c,_){const b=Object.getPrototypeOf(s._zod);if(c in b&&an!==s._zod){an=void 0;return}an=s._zod,Object.defineProperty(
b,c,{configurable:!0,get(){Object.defineProperty(this,c,Ke);const N=Oe;Oe=!1;try{const Q=_(this);return Oe?delete this[c]:Object.defineProperty(this,c,{configurable:!0,writable:!0,value:Q}),Oe=Oe||N,Q}catch(Q){
throw delete this[c],Oe=Oe||N,Q}},set(N){Object.defineProperty(this,c,{configurable:!0,writable:!0,value:N})}})}function An(s,c,_,b){const N=je(s,c);N&&Object.defineProperty(N,c,{configurable:!0,get(){
const Q={configurable:!0,writable:!0,enumerable:b,value:void 0};return Object.defineProperty(this,c,Q),Q.value=_(this),Object.defineProperty(this,c,Q),Q.value},set(Q){Object.defineProperty(this,c,{configurable:!0,
writable:!0,enumerable:b,value:Q})}})}const xn="~constantCatch";function Yn(s){const c=()=>s;return c[xn]=!0,c}}),94343:((Ve,me,J)=>{J.d(me,{IeY:()=>gt,Ikc:()=>ke,KCZ:()=>Rn,L5J:()=>Ke,OH3:()=>nt,UpN:()=>et,
Whr:()=>sn,YOg:()=>b,YPB:()=>vt,YjP:()=>A,_H3:()=>Ee,aig:()=>Ye,cJW:()=>Bn,cl6:()=>i,euz:()=>Sn,g1P:()=>Fn,k5n:()=>qe,lqM:()=>en,mee:()=>o,q0y:()=>bt,rej:()=>Me,zMY:()=>$e});var Z=J(88532),h=J(56985),
j=J(54723),m=J(43759),T=J(4196);const p=Z.xI("ZodMiniType",(r,f)=>{if(!r._zod)throw new Error("Uninitialized schema in ZodMiniType.");h.W4.init(r,f),r.def=f,r.type=f.type},{get with(){return this.check},
set with(r){j.qh(this,"with",r)},parse(r,f){return T.qg(this,r,f,{callee:this.parse})},parseAsync(r,f){return T.EJ(this,r,f,{callee:this.parseAsync})},safeParse(r,f){return T.xL(this,r,f)},safeParseAsync(r,f){
return T.bp(this,r,f)},check(...r){const f=this.def;return this.clone({...f,checks:[...f.checks??[],...r.map(re=>typeof re=="function"?{_zod:{check:re,def:{check:"custom"},onattach:[]}}:re)]},{parent:!0})},
clone(r,f){return j.o8(this,r,f)},brand(){return this},register(r,f){return r.add(this,f),this},apply(r,...f){return f.length===0?r(this):r(this,...f)}}),ne=Z.xI("ZodMiniString",(r,f)=>{h.$v.init(r,f),
p.init(r,f)});function A(r){return m.Rl(ne,r)}const te=null,se=null;function oe(r){return core._email(se,r)}const fe=null;function R(r){return core._guid(fe,r)}const C=null;function de(r){return core.
_uuid(C,r)}function _e(r){return core._uuidv4(C,r)}function V(r){return core._uuidv6(C,r)}function W(r){return core._uuidv7(C,r)}const F=null;function O(r){return core._url(F,r)}function ee(r){return core.
_url(F,{protocol:regexes.httpProtocol,hostname:regexes.domain,...util.normalizeParams(r)})}const le=null;function X(r){return core._emoji(le,r)}const B=null;function G(r){return core._nanoid(B,r)}const D=null;
function ue(r){return core._cuid(D,r)}const ce=null;function pe(r){return core._cuid2(ce,r)}const ye=null;function v(r){return core._ulid(ye,r)}const d=null;function I(r){return core._xid(d,r)}const k=null;
function y(r){return core._ksuid(k,r)}const P=null;function S(r){return core._ipv4(P,r)}const x=null;function H(r){return core._ipv6(x,r)}const q=null;function be(r){return core._cidrv4(q,r)}const ge=null;
function Ae(r){return core._cidrv6(ge,r)}const Te=null;function Mn(r){return core._mac(Te,r)}const He=null;function nn(r){return core._base64(He,r)}const mn=null;function Qe(r){return core._base64url(
mn,r)}const tn=null;function Ue(r){return core._e164(tn,r)}const rn=null;function gn(r){return core._creditCard(rn,r)}const Je=null;function Fe(r){return core._iban(Je,r)}const Ce=null;function vn(r){
return core._jwt(Ce,r)}const De=null;function Pn(r,f,re={}){return core._stringFormat(De,r,f,re)}function bn(r){return core._stringFormat(De,"hostname",regexes.hostname,r)}function on(r){return core._stringFormat(
De,"hex",regexes.hex,r)}function Re(r){return core._stringFormat(De,"currency_code",regexes.currencyCode,r)}function Xe(r,f){const re=f?.enc??"hex",Ie=`${r}_${re}`,ct=core.regexes[Ie];if(!ct)throw new Error(
`Unrecognized hash format: ${Ie}`);return core._stringFormat(De,Ie,ct,f)}const Le=Z.xI("ZodMiniNumber",(r,f)=>{h.vz.init(r,f),p.init(r,f)});function Ye(r){return m.F7(Le,r)}const xe=Z.xI("ZodMiniNumbe\
rFormat",(r,f)=>{h.I.init(r,f),Le.init(r,f)});function sn(r){return m.LK(xe,r)}function $n(r){return core._float32(xe,r)}function Zn(r){return core._float64(xe,r)}function wn(r){return core._int32(xe,
r)}function yn(r){return core._uint32(xe,r)}const ae=Z.xI("ZodMiniBoolean",(r,f)=>{h.sF.init(r,f),p.init(r,f)});function $e(r){return m._L(ae,r)}const Be=null;function kn(r){return core._bigint(Be,r)}
const un=null;function Un(r){return core._int64(un,r)}function Ln(r){return core._uint64(un,r)}const Tn=null;function In(r){return core._symbol(Tn,r)}const Ne=null;function cn(r){return core._undefined(
Ne,r)}const En=null;function zn(r){return core._null(En,r)}const je=null;function an(){return core._any(je)}const Oe=Z.xI("ZodMiniUnknown",(r,f)=>{h.GP.init(r,f),p.init(r,f)});function Ke(){return m.em(
Oe)}const fn=Z.xI("ZodMiniNever",(r,f)=>{h.Um.init(r,f),p.init(r,f)});function An(r){return m.G8(fn,r)}const xn=null;function Yn(r){return core._void(xn,r)}const s=null;function c(r){return core._date(
s,r)}const _=Z.xI("ZodMiniArray",(r,f)=>{h.$p.init(r,f),p.init(r,f)});function b(r,f){return new _({type:"array",element:r,...j.A2(f)})}function N(r){const f=r._zod.def.shape;return qe(Object.keys(f))}
const Q=Z.xI("ZodMiniObject",(r,f)=>{h.L8.init(r,f),p.init(r,f),j.X(r,"shape",re=>re._zod.def.shape,!1)});function ke(r,f){const re={type:"object",shape:r??{},...j.A2(f)};return new Q(re)}function Me(r,f){
return new Q({type:"object",shape:r,catchall:An(),...j.A2(f)})}function Ee(r,f){return new Q({type:"object",shape:r,catchall:Ke(),...j.A2(f)})}function Cn(r,f){return util.extend(r,f)}function Dn(r,f){
return util.safeExtend(r,f)}function qn(r,f){return util.merge(r,f)}function et(r,f){return j.Up(r,f)}function Bn(r,f){return j.cJ(r,f)}function nt(r,f){const re=r._zod.def;if(re.type!=="tuple")return j.
OH(pn,r,f);if(re.checks?.length)throw new Error(".partial() cannot be used on tuple schemas containing refinements");return j.o8(r,{...re,items:re.items.map(Ie=>new pn({type:"optional",innerType:Ie}))})}
function at(r,f){return util.partial(e,r,f,"exactPartial")}function ft(r,f){return util.required($,r,f)}function lt(r,f){return r.clone(util.mergeDefs(r._zod.def,{catchall:f}))}const Kn=Z.xI("ZodMiniU\
nion",(r,f)=>{h.cu.init(r,f),p.init(r,f)});function Rn(r,f){return new Kn({type:"union",options:r,...j.A2(f)})}const tt=null;function dt(r,f){return new tt({type:"union",options:r,inclusive:!1,...util.
normalizeParams(f)})}const rt=null;function Wn(r,f,re){return new rt({type:"union",options:f,discriminator:r,...util.normalizeParams(re)})}const Gn=null;function ot(r,f){return new Gn({type:"intersect\
ion",left:r,right:f})}const jn=null;function Vn(r,f,re){const Ie=f instanceof core.$ZodType,ct=Ie?re:f,Zt=Ie?f:null;return new jn({type:"tuple",items:r,rest:Zt,...util.normalizeParams(ct)})}const ln=Z.
xI("ZodMiniRecord",(r,f)=>{h.h.init(r,f),p.init(r,f)});function Fn(r,f,re){return!f||!f._zod?new ln({type:"record",keyType:A(),valueType:r,...j.A2(f)}):new ln({type:"record",keyType:r,valueType:f,...j.
A2(re)})}function it(r,f,re){return new ln({type:"record",keyType:r,valueType:f,...util.normalizeParams(re),partial:!0})}function u(r,f,re){return new ln({type:"record",keyType:r,valueType:f,mode:"loo\
se",...util.normalizeParams(re)})}const a=null;function E(r,f,re){return new a({type:"map",keyType:r,valueType:f,...util.normalizeParams(re)})}const ie=null;function Ze(r,f){return new ie({type:"set",
valueType:r,...util.normalizeParams(f)})}const we=Z.xI("ZodMiniEnum",(r,f)=>{h.VO.init(r,f),p.init(r,f),r.options=[...r._zod.values]});function qe(r,f){const re=Array.isArray(r)?Object.fromEntries(r.map(
Ie=>[Ie,Ie])):r;return new we({type:"enum",entries:re,...j.A2(f)})}function On(r,f){return new we({type:"enum",entries:r,...util.normalizeParams(f)})}const Hn=Z.xI("ZodMiniLiteral",(r,f)=>{h.nu.init(r,
f),p.init(r,f)});function Sn(r,f){return new Hn({type:"literal",values:Array.isArray(r)?r:[r],...j.A2(f)})}const Qn=null;function st(r){return core._file(Qn,r)}const dn=null;function Se(r){return new dn(
{type:"transform",transform:r})}const pn=Z.xI("ZodMiniOptional",(r,f)=>{h.ig.init(r,f),p.init(r,f)});function en(r){return new pn({type:"optional",innerType:r})}const e=null;function n(r){return new e(
{type:"optional",innerType:r})}const t=Z.xI("ZodMiniNullable",(r,f)=>{h.qc.init(r,f),p.init(r,f)});function o(r){return new t({type:"nullable",innerType:r})}function i(r){return en(o(r))}const l=null;
function g(r,f){return new l({type:"default",innerType:r,get defaultValue(){return typeof f=="function"?f():util.shallowClone(f)}})}const z=null;function M(r,f){return new z({type:"prefault",innerType:r,
get defaultValue(){return typeof f=="function"?f():util.shallowClone(f)}})}const $=null;function w(r,f){return new $({type:"nonoptional",innerType:r,...util.normalizeParams(f)})}const K=null;function Y(r){
return new K({type:"success",innerType:r})}const U=null;function L(r,f){return new U({type:"catch",innerType:r,catchValue:typeof f=="function"?f:core.util.constantCatch(f)})}const ve=null;function ze(r){
return core._nan(ve,r)}const We=null;function hn(r,f){return new We({type:"pipe",in:r,out:f})}const _n=null;function Nn(r,f,re){return new _n({type:"pipe",in:r,out:f,transform:re.decode,reverseTransform:re.
encode})}function Pe(r){const f=r._zod.def;return new _n({type:"pipe",in:f.out,out:f.in,transform:f.reverseTransform,reverseTransform:f.transform})}const he=null;function Ge(r){return new he({type:"re\
adonly",innerType:r})}const Jn=null;function pt(r,f){return new Jn({type:"template_literal",parts:r,...util.normalizeParams(f)})}const Xn=null;function ut(r){return new Xn({type:"lazy",getter:r})}const ht=null;
function _t(r){return new ht({type:"promise",innerType:r})}const mt=Z.xI("ZodMiniCustom",(r,f)=>{h.b0.init(r,f),p.init(r,f)});function wt(r,f){const re=new core.$ZodCheck({check:"custom",...util.normalizeParams(
f)});return re._zod.check=r,re}function gt(r,f){return m.FO(mt,r??(()=>!0),f)}function vt(r,f={}){return m.fU(mt,r,f)}function yt(r,f){return core._superRefine(r,f)}const bt=m.q0,zt=m.mI;class At{constructor(...f){}}
function Mt(r,f={}){const re=gt(Ie=>Ie instanceof r,f);return re._zod.bag.Class=r,re._zod.check=Ie=>{Ie.value instanceof r||Ie.issues.push({code:"invalid_type",expected:r.name,input:Ie.value,inst:re,path:[
...re._zod.def.path??[]]})},re}const Pt=(...r)=>core._stringbool({Codec:_n,Boolean:ae,String:ne},...r);function kt(){const r=ut(()=>Rn([A(),Ye(),$e(),zn(),b(r),Fn(A(),r)]));return r}const $t=null;function It(r){
return new $t({type:"function",input:Array.isArray(r?.input)?Vn(r?.input):r?.input??b(Ke()),output:r?.output??Ke()})}})};
