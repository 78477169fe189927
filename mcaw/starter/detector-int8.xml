<?xml version="1.0"?>
<net name="Model0" version="11">
	<layers>
		<layer id="0" name="windows" type="Parameter" version="opset1">
			<data shape="1,256,256,3" element_type="u8" />
			<output>
				<port id="0" precision="U8" names="windows">
					<dim>1</dim>
					<dim>256</dim>
					<dim>256</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1" name="aten::to/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>256</dim>
					<dim>256</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="7">
					<dim>1</dim>
					<dim>256</dim>
					<dim>256</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="2" name="aten::to/Convert/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="3" name="aten::to/Convert/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="4" name="aten::to/Convert/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="5" name="aten::to/Convert/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="6" name="aten::to/Convert/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>256</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>256</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="7" name="Constant_24" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="8" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="8" name="aten::permute/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>256</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="13,input.1">
					<dim>1</dim>
					<dim>3</dim>
					<dim>256</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="9" name="Constant_363326" type="Const" version="opset1">
			<data element_type="i8" shape="32, 3, 6, 6" offset="40" size="3456" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>3</dim>
					<dim>6</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="10" name="Convert_363327" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>3</dim>
					<dim>6</dim>
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>3</dim>
					<dim>6</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="11" name="Constant_363328" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="3496" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="12" name="__module.network.c3.0.0/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>3</dim>
					<dim>6</dim>
					<dim>6</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>3</dim>
					<dim>6</dim>
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="13" name="__module.network.c3.0.0/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="4, 4" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>3</dim>
					<dim>256</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>3</dim>
					<dim>6</dim>
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="14" name="__module.network.c3.0.0/aten::_convolution/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="3624" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="15" name="__module.network.c3.0.0/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="61_1">
					<dim>1</dim>
					<dim>32</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="16" name="__module.network.c3.0.1/aten::hardtanh_/Clamp" type="Clamp" version="opset1">
			<data min="0" max="6" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="61,input.3">
					<dim>1</dim>
					<dim>32</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="17" name="__module.network.c3.0.1/aten::hardtanh_/Clamp/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="18" name="__module.network.c3.0.1/aten::hardtanh_/Clamp/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="19" name="__module.network.c3.0.1/aten::hardtanh_/Clamp/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="20" name="__module.network.c3.0.1/aten::hardtanh_/Clamp/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="21" name="__module.network.c3.0.1/aten::hardtanh_/Clamp/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="22" name="Constant_363330" type="Const" version="opset1">
			<data element_type="i8" shape="32, 32, 3, 3" offset="3756" size="9216" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="23" name="Convert_363331" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="24" name="Constant_363332" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="12972" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="25" name="__module.network.c3.1.0/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="26" name="__module.network.c3.1.0/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="27" name="__module.network.c3.1.0/aten::_convolution/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="13100" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="28" name="__module.network.c3.1.0/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="71_1">
					<dim>1</dim>
					<dim>32</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="29" name="__module.network.c3.1.1/aten::hardtanh_/Clamp" type="Clamp" version="opset1">
			<data min="0" max="6" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="71,input.7">
					<dim>1</dim>
					<dim>32</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="30" name="__module.network.c3.1.1/aten::hardtanh_/Clamp/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="31" name="__module.network.c3.1.1/aten::hardtanh_/Clamp/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="32" name="__module.network.c3.1.1/aten::hardtanh_/Clamp/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="33" name="__module.network.c3.1.1/aten::hardtanh_/Clamp/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="34" name="__module.network.c3.1.1/aten::hardtanh_/Clamp/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="35" name="Constant_363334" type="Const" version="opset1">
			<data element_type="i8" shape="64, 32, 3, 3" offset="13228" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="36" name="Convert_363335" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="37" name="Constant_363336" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="31660" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="38" name="__module.network.c3.2.0/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="39" name="__module.network.c3.2.0/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="40" name="__module.network.c3.2.0/aten::_convolution/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="31916" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="41" name="__module.network.c3.2.0/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="81_1">
					<dim>1</dim>
					<dim>64</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="42" name="__module.network.c3.2.1/aten::hardtanh_/Clamp" type="Clamp" version="opset1">
			<data min="0" max="6" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="81,input.11">
					<dim>1</dim>
					<dim>64</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="43" name="__module.network.c3.2.1/aten::hardtanh_/Clamp/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="44" name="__module.network.c3.2.1/aten::hardtanh_/Clamp/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="45" name="__module.network.c3.2.1/aten::hardtanh_/Clamp/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="46" name="__module.network.c3.2.1/aten::hardtanh_/Clamp/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="47" name="__module.network.c3.2.1/aten::hardtanh_/Clamp/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="48" name="Constant_363338" type="Const" version="opset1">
			<data element_type="i8" shape="32, 64, 1, 1" offset="32172" size="2048" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="49" name="Convert_363339" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="50" name="Constant_363340" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="34220" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="51" name="__module.network.c3.3.through.0.0/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="52" name="__module.network.c3.3.through.0.0/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="53" name="__module.network.c3.3.through.0.0/aten::_convolution/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="34348" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="54" name="__module.network.c3.3.through.0.0/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="96_1">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="55" name="__module.network.c3.3.through.0.1/aten::hardtanh_/Clamp" type="Clamp" version="opset1">
			<data min="0" max="6" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="96,input.15">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="56" name="__module.network.c3.3.through.0.1/aten::hardtanh_/Clamp/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="57" name="__module.network.c3.3.through.0.1/aten::hardtanh_/Clamp/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="58" name="__module.network.c3.3.through.0.1/aten::hardtanh_/Clamp/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="59" name="__module.network.c3.3.through.0.1/aten::hardtanh_/Clamp/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="60" name="__module.network.c3.3.through.0.1/aten::hardtanh_/Clamp/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="61" name="Constant_363342" type="Const" version="opset1">
			<data element_type="i8" shape="32, 32, 1, 1" offset="34476" size="1024" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="62" name="Convert_363343" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="63" name="Constant_363344" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="35500" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="64" name="__module.network.c3.3.through.1.0.0.0/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="65" name="__module.network.c3.3.through.1.0.0.0/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="66" name="__module.network.c3.3.through.1.0.0.0/aten::_convolution/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="35628" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="67" name="__module.network.c3.3.through.1.0.0.0/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="110_1">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="68" name="__module.network.c3.3.through.1.0.0.1/aten::hardtanh_/Clamp" type="Clamp" version="opset1">
			<data min="0" max="6" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="110,input.19">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="69" name="__module.network.c3.3.through.1.0.0.1/aten::hardtanh_/Clamp/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="70" name="__module.network.c3.3.through.1.0.0.1/aten::hardtanh_/Clamp/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="71" name="__module.network.c3.3.through.1.0.0.1/aten::hardtanh_/Clamp/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="72" name="__module.network.c3.3.through.1.0.0.1/aten::hardtanh_/Clamp/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="73" name="__module.network.c3.3.through.1.0.0.1/aten::hardtanh_/Clamp/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="74" name="Constant_363346" type="Const" version="opset1">
			<data element_type="i8" shape="32, 32, 3, 3" offset="35756" size="9216" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="75" name="Convert_363347" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="76" name="Constant_363348" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="44972" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="77" name="__module.network.c3.3.through.1.0.1.0/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="78" name="__module.network.c3.3.through.1.0.1.0/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="79" name="__module.network.c3.3.through.1.0.1.0/aten::_convolution/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="45100" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="80" name="__module.network.c3.3.through.1.0.1.0/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="120_1">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="81" name="__module.network.c3.3.through.1.0.1.1/aten::hardtanh_/Clamp" type="Clamp" version="opset1">
			<data min="0" max="6" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="120,input.23">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="82" name="__module.network.c3.3.through.1.0.1.1/aten::hardtanh_/Clamp/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="83" name="__module.network.c3.3.through.1.0.1.1/aten::hardtanh_/Clamp/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="84" name="__module.network.c3.3.through.1.0.1.1/aten::hardtanh_/Clamp/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="85" name="__module.network.c3.3.through.1.0.1.1/aten::hardtanh_/Clamp/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="86" name="__module.network.c3.3.through.1.0.1.1/aten::hardtanh_/Clamp/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="87" name="__module.network.c3.3.through.1.0/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="122,input.25">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="88" name="__module.network.c3.3.through.1.0/aten::add/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="89" name="__module.network.c3.3.through.1.0/aten::add/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="45228" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="90" name="__module.network.c3.3.through.1.0/aten::add/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="91" name="__module.network.c3.3.through.1.0/aten::add/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="45228" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="92" name="__module.network.c3.3.through.1.0/aten::add/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="93" name="Constant_363350" type="Const" version="opset1">
			<data element_type="i8" shape="32, 32, 1, 1" offset="45232" size="1024" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="94" name="Convert_363351" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="95" name="Constant_363352" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="46256" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="96" name="__module.network.c3.3.through.1.1.0.0/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="97" name="__module.network.c3.3.through.1.1.0.0/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="98" name="__module.network.c3.3.through.1.1.0.0/aten::_convolution/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="46384" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="99" name="__module.network.c3.3.through.1.1.0.0/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="133_1">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="100" name="__module.network.c3.3.through.1.1.0.1/aten::hardtanh_/Clamp" type="Clamp" version="opset1">
			<data min="0" max="6" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="133,input.27">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="101" name="__module.network.c3.3.through.1.1.0.1/aten::hardtanh_/Clamp/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="102" name="__module.network.c3.3.through.1.1.0.1/aten::hardtanh_/Clamp/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="103" name="__module.network.c3.3.through.1.1.0.1/aten::hardtanh_/Clamp/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="104" name="__module.network.c3.3.through.1.1.0.1/aten::hardtanh_/Clamp/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="105" name="__module.network.c3.3.through.1.1.0.1/aten::hardtanh_/Clamp/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="106" name="Constant_363354" type="Const" version="opset1">
			<data element_type="i8" shape="32, 32, 3, 3" offset="46512" size="9216" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="107" name="Convert_363355" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="108" name="Constant_363356" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="55728" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="109" name="__module.network.c3.3.through.1.1.1.0/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="110" name="__module.network.c3.3.through.1.1.1.0/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="111" name="__module.network.c3.3.through.1.1.1.0/aten::_convolution/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="55856" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="112" name="__module.network.c3.3.through.1.1.1.0/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="143_1">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="113" name="__module.network.c3.3.through.1.1.1.1/aten::hardtanh_/Clamp" type="Clamp" version="opset1">
			<data min="0" max="6" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="143,input.31">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="114" name="__module.network.c3.3.through.1.1.1.1/aten::hardtanh_/Clamp/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="115" name="__module.network.c3.3.through.1.1.1.1/aten::hardtanh_/Clamp/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="116" name="__module.network.c3.3.through.1.1.1.1/aten::hardtanh_/Clamp/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="117" name="__module.network.c3.3.through.1.1.1.1/aten::hardtanh_/Clamp/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="118" name="__module.network.c3.3.through.1.1.1.1/aten::hardtanh_/Clamp/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="119" name="__module.network.c3.3.through.1.1/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="145">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="120" name="__module.network.c3.3.through.1.1/aten::add/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="121" name="__module.network.c3.3.through.1.1/aten::add/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="55984" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="122" name="__module.network.c3.3.through.1.1/aten::add/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="123" name="__module.network.c3.3.through.1.1/aten::add/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="55984" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="124" name="__module.network.c3.3.through.1.1/aten::add/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="125" name="Constant_363358" type="Const" version="opset1">
			<data element_type="i8" shape="32, 64, 1, 1" offset="55988" size="2048" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="126" name="Convert_363359" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="127" name="Constant_363360" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="58036" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="128" name="__module.network.c3.3.around.0/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="129" name="__module.network.c3.3.around.0/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="130" name="__module.network.c3.3.around.0/aten::_convolution/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="58164" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="131" name="__module.network.c3.3.around.0/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="154_1">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="132" name="__module.network.c3.3.around.1/aten::hardtanh_/Clamp" type="Clamp" version="opset1">
			<data min="0" max="6" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="154,input.33">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="133" name="__module.network.c3.3.around.1/aten::hardtanh_/Clamp/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="134" name="__module.network.c3.3.around.1/aten::hardtanh_/Clamp/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="55984" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="135" name="__module.network.c3.3.around.1/aten::hardtanh_/Clamp/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="136" name="__module.network.c3.3.around.1/aten::hardtanh_/Clamp/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="55984" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="137" name="__module.network.c3.3.around.1/aten::hardtanh_/Clamp/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="138" name="__module.network.c3.3/aten::cat/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="157,input.35">
					<dim>1</dim>
					<dim>64</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="139" name="Constant_363362" type="Const" version="opset1">
			<data element_type="i8" shape="64, 64, 1, 1" offset="58292" size="4096" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="140" name="Convert_363363" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="141" name="Constant_363364" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="62388" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="142" name="__module.network.c3.3.fuse.0/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="143" name="__module.network.c3.3.fuse.0/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="144" name="__module.network.c3.3.fuse.0/aten::_convolution/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="62644" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="145" name="__module.network.c3.3.fuse.0/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="166_1">
					<dim>1</dim>
					<dim>64</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="146" name="__module.network.c3.3.fuse.1/aten::hardtanh_/Clamp" type="Clamp" version="opset1">
			<data min="0" max="6" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="166,input.37">
					<dim>1</dim>
					<dim>64</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="147" name="__module.network.c3.3.fuse.1/aten::hardtanh_/Clamp/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="148" name="__module.network.c3.3.fuse.1/aten::hardtanh_/Clamp/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="149" name="__module.network.c3.3.fuse.1/aten::hardtanh_/Clamp/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="150" name="__module.network.c3.3.fuse.1/aten::hardtanh_/Clamp/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="151" name="__module.network.c3.3.fuse.1/aten::hardtanh_/Clamp/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="152" name="Constant_363366" type="Const" version="opset1">
			<data element_type="i8" shape="128, 64, 3, 3" offset="62900" size="73728" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="153" name="Convert_363367" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="154" name="Constant_363368" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="136628" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="155" name="__module.network.c4.0.0/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="156" name="__module.network.c4.0.0/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="157" name="__module.network.c4.0.0/aten::_convolution/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="137140" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="158" name="__module.network.c4.0.0/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="178_1">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="159" name="__module.network.c4.0.1/aten::hardtanh_/Clamp" type="Clamp" version="opset1">
			<data min="0" max="6" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="178,input.41">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="160" name="__module.network.c4.0.1/aten::hardtanh_/Clamp/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="161" name="__module.network.c4.0.1/aten::hardtanh_/Clamp/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="162" name="__module.network.c4.0.1/aten::hardtanh_/Clamp/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="163" name="__module.network.c4.0.1/aten::hardtanh_/Clamp/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="164" name="__module.network.c4.0.1/aten::hardtanh_/Clamp/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="165" name="Constant_363370" type="Const" version="opset1">
			<data element_type="i8" shape="64, 128, 1, 1" offset="137652" size="8192" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="166" name="Convert_363371" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="167" name="Constant_363372" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="145844" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="168" name="__module.network.c4.1.through.0.0/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="169" name="__module.network.c4.1.through.0.0/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="170" name="__module.network.c4.1.through.0.0/aten::_convolution/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="146100" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="171" name="__module.network.c4.1.through.0.0/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="193_1">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="172" name="__module.network.c4.1.through.0.1/aten::hardtanh_/Clamp" type="Clamp" version="opset1">
			<data min="0" max="6" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="193,input.45">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="173" name="__module.network.c4.1.through.0.1/aten::hardtanh_/Clamp/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="174" name="__module.network.c4.1.through.0.1/aten::hardtanh_/Clamp/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="175" name="__module.network.c4.1.through.0.1/aten::hardtanh_/Clamp/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="176" name="__module.network.c4.1.through.0.1/aten::hardtanh_/Clamp/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="177" name="__module.network.c4.1.through.0.1/aten::hardtanh_/Clamp/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="178" name="Constant_363374" type="Const" version="opset1">
			<data element_type="i8" shape="64, 64, 1, 1" offset="146356" size="4096" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="179" name="Convert_363375" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="180" name="Constant_363376" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="150452" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="181" name="__module.network.c4.1.through.1.0.0.0/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="182" name="__module.network.c4.1.through.1.0.0.0/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="183" name="__module.network.c4.1.through.1.0.0.0/aten::_convolution/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="150708" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="184" name="__module.network.c4.1.through.1.0.0.0/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="207_1">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="185" name="__module.network.c4.1.through.1.0.0.1/aten::hardtanh_/Clamp" type="Clamp" version="opset1">
			<data min="0" max="6" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="207,input.49">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="186" name="__module.network.c4.1.through.1.0.0.1/aten::hardtanh_/Clamp/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="187" name="__module.network.c4.1.through.1.0.0.1/aten::hardtanh_/Clamp/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="188" name="__module.network.c4.1.through.1.0.0.1/aten::hardtanh_/Clamp/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="189" name="__module.network.c4.1.through.1.0.0.1/aten::hardtanh_/Clamp/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="190" name="__module.network.c4.1.through.1.0.0.1/aten::hardtanh_/Clamp/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="191" name="Constant_363378" type="Const" version="opset1">
			<data element_type="i8" shape="64, 64, 3, 3" offset="150964" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="192" name="Convert_363379" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="193" name="Constant_363380" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="187828" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="194" name="__module.network.c4.1.through.1.0.1.0/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="195" name="__module.network.c4.1.through.1.0.1.0/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="196" name="__module.network.c4.1.through.1.0.1.0/aten::_convolution/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="188084" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="197" name="__module.network.c4.1.through.1.0.1.0/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="217_1">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="198" name="__module.network.c4.1.through.1.0.1.1/aten::hardtanh_/Clamp" type="Clamp" version="opset1">
			<data min="0" max="6" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="217,input.53">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="199" name="__module.network.c4.1.through.1.0.1.1/aten::hardtanh_/Clamp/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="200" name="__module.network.c4.1.through.1.0.1.1/aten::hardtanh_/Clamp/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="201" name="__module.network.c4.1.through.1.0.1.1/aten::hardtanh_/Clamp/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="202" name="__module.network.c4.1.through.1.0.1.1/aten::hardtanh_/Clamp/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="203" name="__module.network.c4.1.through.1.0.1.1/aten::hardtanh_/Clamp/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="204" name="__module.network.c4.1.through.1.0/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="219,input.55">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="205" name="__module.network.c4.1.through.1.0/aten::add/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="206" name="__module.network.c4.1.through.1.0/aten::add/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="188340" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="207" name="__module.network.c4.1.through.1.0/aten::add/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="208" name="__module.network.c4.1.through.1.0/aten::add/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="188340" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="209" name="__module.network.c4.1.through.1.0/aten::add/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="210" name="Constant_363382" type="Const" version="opset1">
			<data element_type="i8" shape="64, 64, 1, 1" offset="188344" size="4096" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="211" name="Convert_363383" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="212" name="Constant_363384" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="192440" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="213" name="__module.network.c4.1.through.1.1.0.0/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="214" name="__module.network.c4.1.through.1.1.0.0/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="215" name="__module.network.c4.1.through.1.1.0.0/aten::_convolution/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="192696" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="216" name="__module.network.c4.1.through.1.1.0.0/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="230_1">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="217" name="__module.network.c4.1.through.1.1.0.1/aten::hardtanh_/Clamp" type="Clamp" version="opset1">
			<data min="0" max="6" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="230,input.57">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="218" name="__module.network.c4.1.through.1.1.0.1/aten::hardtanh_/Clamp/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="219" name="__module.network.c4.1.through.1.1.0.1/aten::hardtanh_/Clamp/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="220" name="__module.network.c4.1.through.1.1.0.1/aten::hardtanh_/Clamp/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="221" name="__module.network.c4.1.through.1.1.0.1/aten::hardtanh_/Clamp/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="222" name="__module.network.c4.1.through.1.1.0.1/aten::hardtanh_/Clamp/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="223" name="Constant_363386" type="Const" version="opset1">
			<data element_type="i8" shape="64, 64, 3, 3" offset="192952" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="224" name="Convert_363387" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="225" name="Constant_363388" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="229816" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="226" name="__module.network.c4.1.through.1.1.1.0/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="227" name="__module.network.c4.1.through.1.1.1.0/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="228" name="__module.network.c4.1.through.1.1.1.0/aten::_convolution/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="230072" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="229" name="__module.network.c4.1.through.1.1.1.0/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="240_1">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="230" name="__module.network.c4.1.through.1.1.1.1/aten::hardtanh_/Clamp" type="Clamp" version="opset1">
			<data min="0" max="6" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="240,input.61">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="231" name="__module.network.c4.1.through.1.1.1.1/aten::hardtanh_/Clamp/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="232" name="__module.network.c4.1.through.1.1.1.1/aten::hardtanh_/Clamp/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="233" name="__module.network.c4.1.through.1.1.1.1/aten::hardtanh_/Clamp/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="234" name="__module.network.c4.1.through.1.1.1.1/aten::hardtanh_/Clamp/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="235" name="__module.network.c4.1.through.1.1.1.1/aten::hardtanh_/Clamp/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="236" name="__module.network.c4.1.through.1.1/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="242">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="237" name="__module.network.c4.1.through.1.1/aten::add/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="238" name="__module.network.c4.1.through.1.1/aten::add/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="230328" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="239" name="__module.network.c4.1.through.1.1/aten::add/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="240" name="__module.network.c4.1.through.1.1/aten::add/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="230328" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="241" name="__module.network.c4.1.through.1.1/aten::add/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="242" name="Constant_363390" type="Const" version="opset1">
			<data element_type="i8" shape="64, 128, 1, 1" offset="230332" size="8192" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="243" name="Convert_363391" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="244" name="Constant_363392" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="238524" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="245" name="__module.network.c4.1.around.0/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="246" name="__module.network.c4.1.around.0/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="247" name="__module.network.c4.1.around.0/aten::_convolution/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="238780" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="248" name="__module.network.c4.1.around.0/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="251_1">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="249" name="__module.network.c4.1.around.1/aten::hardtanh_/Clamp" type="Clamp" version="opset1">
			<data min="0" max="6" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="251,input.63">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="250" name="__module.network.c4.1.around.1/aten::hardtanh_/Clamp/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="251" name="__module.network.c4.1.around.1/aten::hardtanh_/Clamp/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="230328" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="252" name="__module.network.c4.1.around.1/aten::hardtanh_/Clamp/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="253" name="__module.network.c4.1.around.1/aten::hardtanh_/Clamp/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="230328" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="254" name="__module.network.c4.1.around.1/aten::hardtanh_/Clamp/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="255" name="__module.network.c4.1/aten::cat/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="254,input.65">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="256" name="Constant_363394" type="Const" version="opset1">
			<data element_type="i8" shape="128, 128, 1, 1" offset="239036" size="16384" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="257" name="Convert_363395" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="258" name="Constant_363396" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="255420" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="259" name="__module.network.c4.1.fuse.0/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="260" name="__module.network.c4.1.fuse.0/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="261" name="__module.network.c4.1.fuse.0/aten::_convolution/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="255932" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="262" name="__module.network.c4.1.fuse.0/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="263_1">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="263" name="__module.network.c4.1.fuse.1/aten::hardtanh_/Clamp" type="Clamp" version="opset1">
			<data min="0" max="6" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="263,input.67">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="264" name="__module.network.c4.1.fuse.1/aten::hardtanh_/Clamp/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="265" name="__module.network.c4.1.fuse.1/aten::hardtanh_/Clamp/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="266" name="__module.network.c4.1.fuse.1/aten::hardtanh_/Clamp/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="267" name="__module.network.c4.1.fuse.1/aten::hardtanh_/Clamp/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="268" name="__module.network.c4.1.fuse.1/aten::hardtanh_/Clamp/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="269" name="Constant_363398" type="Const" version="opset1">
			<data element_type="i8" shape="256, 128, 3, 3" offset="256444" size="294912" />
			<output>
				<port id="0" precision="I8">
					<dim>256</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="270" name="Convert_363399" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>256</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="271" name="Constant_363400" type="Const" version="opset1">
			<data element_type="f32" shape="256, 1, 1, 1" offset="551356" size="1024" />
			<output>
				<port id="0" precision="FP32">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="272" name="__module.network.c5.0.0/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>256</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>256</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="273" name="__module.network.c5.0.0/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="274" name="__module.network.c5.0.0/aten::_convolution/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 256, 1, 1" offset="552380" size="1024" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="275" name="__module.network.c5.0.0/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="276_1">
					<dim>1</dim>
					<dim>256</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="276" name="__module.network.c5.0.1/aten::hardtanh_/Clamp" type="Clamp" version="opset1">
			<data min="0" max="6" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="276,input.71">
					<dim>1</dim>
					<dim>256</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="277" name="__module.network.c5.0.1/aten::hardtanh_/Clamp/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="278" name="__module.network.c5.0.1/aten::hardtanh_/Clamp/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="279" name="__module.network.c5.0.1/aten::hardtanh_/Clamp/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="280" name="__module.network.c5.0.1/aten::hardtanh_/Clamp/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="281" name="__module.network.c5.0.1/aten::hardtanh_/Clamp/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="282" name="Constant_363402" type="Const" version="opset1">
			<data element_type="i8" shape="256, 1, 1, 3, 3" offset="553404" size="2304" />
			<output>
				<port id="0" precision="I8">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="283" name="Convert_363403" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="284" name="Constant_363404" type="Const" version="opset1">
			<data element_type="f32" shape="256, 1, 1, 1, 1" offset="555708" size="1024" />
			<output>
				<port id="0" precision="FP32">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="285" name="__module.network.c5.1.local.0.0/aten::_convolution/GroupConvolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="286" name="__module.network.c5.1.local.0.0/aten::_convolution/GroupConvolution" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="287" name="__module.network.c5.1.local.0.0/aten::_convolution/Reshape_1" type="Const" version="opset1">
			<data element_type="f32" shape="1, 256, 1, 1" offset="556732" size="1024" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="288" name="__module.network.c5.1.local.0.0/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="291_1">
					<dim>1</dim>
					<dim>256</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="289" name="__module.network.c5.1.local.0.1/aten::hardtanh_/Clamp" type="Clamp" version="opset1">
			<data min="0" max="6" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="291,input.75">
					<dim>1</dim>
					<dim>256</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="290" name="__module.network.c5.1.local.0.1/aten::hardtanh_/Clamp/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="291" name="__module.network.c5.1.local.0.1/aten::hardtanh_/Clamp/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="292" name="__module.network.c5.1.local.0.1/aten::hardtanh_/Clamp/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="293" name="__module.network.c5.1.local.0.1/aten::hardtanh_/Clamp/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="294" name="__module.network.c5.1.local.0.1/aten::hardtanh_/Clamp/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="295" name="Constant_363406" type="Const" version="opset1">
			<data element_type="i8" shape="96, 256, 1, 1" offset="557756" size="24576" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="296" name="Convert_363407" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="297" name="Constant_363408" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="582332" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="298" name="__module.network.c5.1.local.1/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="299" name="__module.network.c5.1.local.1/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="298,local.1">
					<dim>1</dim>
					<dim>96</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="300" name="__module.network.c5.1.local.1/aten::_convolution/Convolution/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="582716" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="301" name="__module.network.c5.1.local.1/aten::_convolution/Convolution/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="582720" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="302" name="__module.network.c5.1.local.1/aten::_convolution/Convolution/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="582716" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="303" name="__module.network.c5.1.local.1/aten::_convolution/Convolution/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="582720" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="304" name="__module.network.c5.1.local.1/aten::_convolution/Convolution/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="305" name="Constant_1415" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="582728" size="48" />
			<output>
				<port id="0" precision="I64">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="306" name="__module.network.c5.1/aten::reshape/Reshape" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="309">
					<dim>1</dim>
					<dim>96</dim>
					<dim>4</dim>
					<dim>2</dim>
					<dim>4</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="307" name="Constant_1432" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="582776" size="48" />
			<output>
				<port id="0" precision="I64">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="308" name="__module.network.c5.1/aten::permute/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>4</dim>
					<dim>2</dim>
					<dim>4</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="311,patches">
					<dim>1</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="309" name="Constant_1498" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="582824" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="310" name="__module.network.c5.1/aten::reshape/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="316,input.79">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="311" name="__module.network.c5.1.transformer.0.0.0/aten::layer_norm/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="582848" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="312" name="__module.network.c5.1.transformer.0.0.0/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="313" name="Constant_15438" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 96" offset="582852" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="314" name="__module.network.c5.1.transformer.0.0.0/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="315" name="Constant_15439" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 96" offset="583236" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="316" name="__module.network.c5.1.transformer.0.0.0/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="327,input.81">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="317" name="__module.network.c5.1.transformer.0.0.0/aten::layer_norm/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="583620" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="318" name="__module.network.c5.1.transformer.0.0.0/aten::layer_norm/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="583624" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="319" name="__module.network.c5.1.transformer.0.0.0/aten::layer_norm/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="583620" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="320" name="__module.network.c5.1.transformer.0.0.0/aten::layer_norm/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="583624" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="321" name="__module.network.c5.1.transformer.0.0.0/aten::layer_norm/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="322" name="Constant_363410" type="Const" version="opset1">
			<data element_type="i8" shape="288, 96" offset="583628" size="27648" />
			<output>
				<port id="0" precision="I8">
					<dim>288</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="323" name="Convert_363411" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>288</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>288</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="324" name="Constant_363412" type="Const" version="opset1">
			<data element_type="f32" shape="288, 1" offset="611276" size="1152" />
			<output>
				<port id="0" precision="FP32">
					<dim>288</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="325" name="__module.network.c5.1.transformer.0.0.1.qkv/aten::linear/MatMul/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>288</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>288</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>288</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="326" name="__module.network.c5.1.transformer.0.0.1.qkv/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>288</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>288</dim>
				</port>
			</output>
		</layer>
		<layer id="327" name="Constant_15440" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 288" offset="612428" size="1152" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>288</dim>
				</port>
			</output>
		</layer>
		<layer id="328" name="__module.network.c5.1.transformer.0.0.1.qkv/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>288</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>288</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="332">
					<dim>4</dim>
					<dim>16</dim>
					<dim>288</dim>
				</port>
			</output>
		</layer>
		<layer id="329" name="Constant_15807" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="613584" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="330" name="__module.network.c5.1.transformer.0.0.1/aten::unflatten/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>288</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="334">
					<dim>4</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="331" name="Constant_1583" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="613624" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="332" name="__module.network.c5.1.transformer.0.0.1/aten::permute/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="336">
					<dim>3</dim>
					<dim>4</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="333" name="36" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="613664" size="8" />
			<output>
				<port id="0" precision="I64" names="36" />
			</output>
		</layer>
		<layer id="334" name="__module.network.c5.1.transformer.0.0.1/prim::ListUnpack/Split" type="Split" version="opset1">
			<data num_splits="3" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>4</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="335" name="__module.network.c5.1.transformer.0.0.1/prim::ListUnpack/Squeeze/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="613672" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="336" name="__module.network.c5.1.transformer.0.0.1/prim::ListUnpack/Squeeze/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="613676" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="337" name="__module.network.c5.1.transformer.0.0.1/prim::ListUnpack/Squeeze/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="613672" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="338" name="__module.network.c5.1.transformer.0.0.1/prim::ListUnpack/Squeeze/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="613676" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="339" name="__module.network.c5.1.transformer.0.0.1/prim::ListUnpack/Squeeze/fq_input_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="340" name="__module.network.c5.1.transformer.0.0.1/prim::ListUnpack/Squeeze" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="338,q.1">
					<dim>4</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="341" name="__module.network.c5.1.transformer.0.0.1/prim::ListUnpack/Squeeze_0/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="613680" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="342" name="__module.network.c5.1.transformer.0.0.1/prim::ListUnpack/Squeeze_0/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="613684" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="343" name="__module.network.c5.1.transformer.0.0.1/prim::ListUnpack/Squeeze_0/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="613680" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="344" name="__module.network.c5.1.transformer.0.0.1/prim::ListUnpack/Squeeze_0/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="613684" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="345" name="__module.network.c5.1.transformer.0.0.1/prim::ListUnpack/Squeeze_0/fq_input_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="346" name="__module.network.c5.1.transformer.0.0.1/prim::ListUnpack/Squeeze_0" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="339,k.1">
					<dim>4</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="347" name="__module.network.c5.1.transformer.0.0.1/prim::ListUnpack/Squeeze_1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="340,v.1">
					<dim>4</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="348" name="Constant_14945" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="349" name="__module.network.c5.1.transformer.0.0.1/aten::size/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="350" name="28" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="613688" size="8" />
			<output>
				<port id="0" precision="I64" names="28" />
			</output>
		</layer>
		<layer id="351" name="__module.network.c5.1.transformer.0.0.1/aten::size/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="352" name="__module.network.c5.1.transformer.0.0.1/aten::size/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I64" names="343" />
			</output>
		</layer>
		<layer id="353" name="__module.network.c5.1.transformer.0.0.1/aten::pow/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="354" name="23" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="613696" size="4" />
			<output>
				<port id="0" precision="FP32" names="23" />
			</output>
		</layer>
		<layer id="355" name="__module.network.c5.1.transformer.0.0.1/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="345" />
			</output>
		</layer>
		<layer id="356" name="__module.network.c5.1.transformer.0.0.1/aten::matmul/MatMul_1" type="ScaledDotProductAttention" version="opset13">
			<data causal="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32" names="348">
					<dim>4</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="357" name="__module.network.c5.1.transformer.0.0.1/aten::matmul/MatMul_1/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="613700" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="358" name="__module.network.c5.1.transformer.0.0.1/aten::matmul/MatMul_1/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="613704" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="359" name="__module.network.c5.1.transformer.0.0.1/aten::matmul/MatMul_1/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="613700" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="360" name="__module.network.c5.1.transformer.0.0.1/aten::matmul/MatMul_1/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="613704" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="361" name="__module.network.c5.1.transformer.0.0.1/aten::matmul/MatMul_1/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>4</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="362" name="__module.network.c5.1.transformer.0.0.1/aten::transpose/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="613708" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="363" name="__module.network.c5.1.transformer.0.0.1/aten::transpose/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="349">
					<dim>4</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="364" name="Constant_15808" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="613728" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="365" name="__module.network.c5.1.transformer.0.0.1/aten::flatten/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="350,input.83">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="366" name="Constant_363414" type="Const" version="opset1">
			<data element_type="i8" shape="96, 96" offset="613752" size="9216" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="367" name="Convert_363415" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="368" name="Constant_363416" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1" offset="622968" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="369" name="__module.network.c5.1.transformer.0.0.1.out/aten::linear/MatMul/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="370" name="__module.network.c5.1.transformer.0.0.1.out/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="371" name="Constant_15441" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 96" offset="623352" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="372" name="__module.network.c5.1.transformer.0.0.1.out/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="353">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="373" name="__module.network.c5.1.transformer.0.0.1.out/aten::linear/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="623736" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="374" name="__module.network.c5.1.transformer.0.0.1.out/aten::linear/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="623740" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="375" name="__module.network.c5.1.transformer.0.0.1.out/aten::linear/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="623736" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="376" name="__module.network.c5.1.transformer.0.0.1.out/aten::linear/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="623740" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="377" name="__module.network.c5.1.transformer.0.0.1.out/aten::linear/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="378" name="__module.network.c5.1.transformer.0.0/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="354,input.85">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="379" name="__module.network.c5.1.transformer.0.0/aten::add/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="623744" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="380" name="__module.network.c5.1.transformer.0.0/aten::add/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="623748" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="381" name="__module.network.c5.1.transformer.0.0/aten::add/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="623744" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="382" name="__module.network.c5.1.transformer.0.0/aten::add/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="623748" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="383" name="__module.network.c5.1.transformer.0.0/aten::add/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="384" name="__module.network.c5.1.transformer.0.1.0/aten::layer_norm/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="582848" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="385" name="__module.network.c5.1.transformer.0.1.0/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="386" name="Constant_15442" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 96" offset="623752" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="387" name="__module.network.c5.1.transformer.0.1.0/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="388" name="Constant_15443" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 96" offset="624136" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="389" name="__module.network.c5.1.transformer.0.1.0/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="361,input.87">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="390" name="__module.network.c5.1.transformer.0.1.0/aten::layer_norm/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="624520" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="391" name="__module.network.c5.1.transformer.0.1.0/aten::layer_norm/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="624524" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="392" name="__module.network.c5.1.transformer.0.1.0/aten::layer_norm/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="624520" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="393" name="__module.network.c5.1.transformer.0.1.0/aten::layer_norm/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="624524" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="394" name="__module.network.c5.1.transformer.0.1.0/aten::layer_norm/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="395" name="Constant_363418" type="Const" version="opset1">
			<data element_type="i8" shape="192, 96" offset="624528" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="396" name="Convert_363419" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="397" name="Constant_363420" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1" offset="642960" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="398" name="__module.network.c5.1.transformer.0.1.1/aten::linear/MatMul/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="399" name="__module.network.c5.1.transformer.0.1.1/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="400" name="Constant_15444" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 192" offset="643728" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="401" name="__module.network.c5.1.transformer.0.1.1/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="364,input.89">
					<dim>4</dim>
					<dim>16</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="402" name="__module.network.c5.1.transformer.0.1.2/aten::relu/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="365,input.91">
					<dim>4</dim>
					<dim>16</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="403" name="__module.network.c5.1.transformer.0.1.2/aten::relu/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="404" name="__module.network.c5.1.transformer.0.1.2/aten::relu/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="644496" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="405" name="__module.network.c5.1.transformer.0.1.2/aten::relu/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="406" name="__module.network.c5.1.transformer.0.1.2/aten::relu/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="644496" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="407" name="__module.network.c5.1.transformer.0.1.2/aten::relu/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="408" name="Constant_363422" type="Const" version="opset1">
			<data element_type="i8" shape="96, 192" offset="644500" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="409" name="Convert_363423" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="410" name="Constant_363424" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1" offset="662932" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="411" name="__module.network.c5.1.transformer.0.1.3/aten::linear/MatMul/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="412" name="__module.network.c5.1.transformer.0.1.3/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="413" name="Constant_15445" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 96" offset="663316" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="414" name="__module.network.c5.1.transformer.0.1.3/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="368">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="415" name="__module.network.c5.1.transformer.0.1.3/aten::linear/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="663700" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="416" name="__module.network.c5.1.transformer.0.1.3/aten::linear/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="663704" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="417" name="__module.network.c5.1.transformer.0.1.3/aten::linear/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="663700" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="418" name="__module.network.c5.1.transformer.0.1.3/aten::linear/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="663704" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="419" name="__module.network.c5.1.transformer.0.1.3/aten::linear/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="420" name="__module.network.c5.1.transformer.0.1/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="369,input.93">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="421" name="__module.network.c5.1.transformer.0.1/aten::add/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="663708" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="422" name="__module.network.c5.1.transformer.0.1/aten::add/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="663712" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="423" name="__module.network.c5.1.transformer.0.1/aten::add/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="663708" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="424" name="__module.network.c5.1.transformer.0.1/aten::add/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="663712" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="425" name="__module.network.c5.1.transformer.0.1/aten::add/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="426" name="__module.network.c5.1.transformer.1.0.0/aten::layer_norm/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="582848" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="427" name="__module.network.c5.1.transformer.1.0.0/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="428" name="Constant_15446" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 96" offset="663716" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="429" name="__module.network.c5.1.transformer.1.0.0/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="430" name="Constant_15447" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 96" offset="664100" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="431" name="__module.network.c5.1.transformer.1.0.0/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="377,input.95">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="432" name="__module.network.c5.1.transformer.1.0.0/aten::layer_norm/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="664484" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="433" name="__module.network.c5.1.transformer.1.0.0/aten::layer_norm/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="664488" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="434" name="__module.network.c5.1.transformer.1.0.0/aten::layer_norm/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="664484" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="435" name="__module.network.c5.1.transformer.1.0.0/aten::layer_norm/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="664488" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="436" name="__module.network.c5.1.transformer.1.0.0/aten::layer_norm/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="437" name="Constant_363426" type="Const" version="opset1">
			<data element_type="i8" shape="288, 96" offset="664492" size="27648" />
			<output>
				<port id="0" precision="I8">
					<dim>288</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="438" name="Convert_363427" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>288</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>288</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="439" name="Constant_363428" type="Const" version="opset1">
			<data element_type="f32" shape="288, 1" offset="692140" size="1152" />
			<output>
				<port id="0" precision="FP32">
					<dim>288</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="440" name="__module.network.c5.1.transformer.1.0.1.qkv/aten::linear/MatMul/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>288</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>288</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>288</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="441" name="__module.network.c5.1.transformer.1.0.1.qkv/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>288</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>288</dim>
				</port>
			</output>
		</layer>
		<layer id="442" name="Constant_15448" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 288" offset="693292" size="1152" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>288</dim>
				</port>
			</output>
		</layer>
		<layer id="443" name="__module.network.c5.1.transformer.1.0.1.qkv/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>288</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>288</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="382">
					<dim>4</dim>
					<dim>16</dim>
					<dim>288</dim>
				</port>
			</output>
		</layer>
		<layer id="444" name="Constant_15809" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="613584" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="445" name="__module.network.c5.1.transformer.1.0.1/aten::unflatten/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>288</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="384">
					<dim>4</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="446" name="Constant_1825" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="613624" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="447" name="__module.network.c5.1.transformer.1.0.1/aten::permute/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="386">
					<dim>3</dim>
					<dim>4</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="448" name="__module.network.c5.1.transformer.1.0.1/prim::ListUnpack/Split" type="Split" version="opset1">
			<data num_splits="3" />
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>4</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="449" name="__module.network.c5.1.transformer.1.0.1/prim::ListUnpack/Squeeze/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="694444" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="450" name="__module.network.c5.1.transformer.1.0.1/prim::ListUnpack/Squeeze/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="694448" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="451" name="__module.network.c5.1.transformer.1.0.1/prim::ListUnpack/Squeeze/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="694444" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="452" name="__module.network.c5.1.transformer.1.0.1/prim::ListUnpack/Squeeze/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="694448" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="453" name="__module.network.c5.1.transformer.1.0.1/prim::ListUnpack/Squeeze/fq_input_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="454" name="__module.network.c5.1.transformer.1.0.1/prim::ListUnpack/Squeeze" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="388,q">
					<dim>4</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="455" name="__module.network.c5.1.transformer.1.0.1/prim::ListUnpack/Squeeze_0/fq_input_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="694452" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="456" name="__module.network.c5.1.transformer.1.0.1/prim::ListUnpack/Squeeze_0/fq_input_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="694456" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="457" name="__module.network.c5.1.transformer.1.0.1/prim::ListUnpack/Squeeze_0/fq_input_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="694452" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="458" name="__module.network.c5.1.transformer.1.0.1/prim::ListUnpack/Squeeze_0/fq_input_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="694456" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="459" name="__module.network.c5.1.transformer.1.0.1/prim::ListUnpack/Squeeze_0/fq_input_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="460" name="__module.network.c5.1.transformer.1.0.1/prim::ListUnpack/Squeeze_0" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="389,k">
					<dim>4</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="461" name="__module.network.c5.1.transformer.1.0.1/prim::ListUnpack/Squeeze_1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="390,v">
					<dim>4</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="462" name="Constant_14961" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="463" name="__module.network.c5.1.transformer.1.0.1/aten::size/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="464" name="__module.network.c5.1.transformer.1.0.1/aten::size/Constant" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="465" name="__module.network.c5.1.transformer.1.0.1/aten::size/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I32" />
			</input>
			<output>
				<port id="3" precision="I64" names="393" />
			</output>
		</layer>
		<layer id="466" name="__module.network.c5.1.transformer.1.0.1/aten::pow/Convert" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="467" name="__module.network.c5.1.transformer.1.0.1/aten::pow/Power" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="395" />
			</output>
		</layer>
		<layer id="468" name="__module.network.c5.1.transformer.1.0.1/aten::matmul/MatMul_1" type="ScaledDotProductAttention" version="opset13">
			<data causal="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32" names="398">
					<dim>4</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="469" name="__module.network.c5.1.transformer.1.0.1/aten::matmul/MatMul_1/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="694460" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="470" name="__module.network.c5.1.transformer.1.0.1/aten::matmul/MatMul_1/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="694464" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="471" name="__module.network.c5.1.transformer.1.0.1/aten::matmul/MatMul_1/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="694460" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="472" name="__module.network.c5.1.transformer.1.0.1/aten::matmul/MatMul_1/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="694464" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="473" name="__module.network.c5.1.transformer.1.0.1/aten::matmul/MatMul_1/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>4</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="474" name="__module.network.c5.1.transformer.1.0.1/aten::transpose/Constant_1" type="Const" version="opset1">
			<data element_type="i32" shape="4" offset="613708" size="16" />
			<output>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="475" name="__module.network.c5.1.transformer.1.0.1/aten::transpose/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>2</dim>
					<dim>16</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="399">
					<dim>4</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="476" name="Constant_15810" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="613728" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="477" name="__module.network.c5.1.transformer.1.0.1/aten::flatten/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="400,input.97">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="478" name="Constant_363430" type="Const" version="opset1">
			<data element_type="i8" shape="96, 96" offset="694468" size="9216" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="479" name="Convert_363431" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="480" name="Constant_363432" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1" offset="703684" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="481" name="__module.network.c5.1.transformer.1.0.1.out/aten::linear/MatMul/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="482" name="__module.network.c5.1.transformer.1.0.1.out/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="483" name="Constant_15449" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 96" offset="704068" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="484" name="__module.network.c5.1.transformer.1.0.1.out/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="403">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="485" name="__module.network.c5.1.transformer.1.0.1.out/aten::linear/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="704452" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="486" name="__module.network.c5.1.transformer.1.0.1.out/aten::linear/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="704456" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="487" name="__module.network.c5.1.transformer.1.0.1.out/aten::linear/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="704452" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="488" name="__module.network.c5.1.transformer.1.0.1.out/aten::linear/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="704456" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="489" name="__module.network.c5.1.transformer.1.0.1.out/aten::linear/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="490" name="__module.network.c5.1.transformer.1.0/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="404,input.99">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="491" name="__module.network.c5.1.transformer.1.0/aten::add/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="704460" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="492" name="__module.network.c5.1.transformer.1.0/aten::add/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="704464" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="493" name="__module.network.c5.1.transformer.1.0/aten::add/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="704460" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="494" name="__module.network.c5.1.transformer.1.0/aten::add/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="704464" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="495" name="__module.network.c5.1.transformer.1.0/aten::add/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="496" name="__module.network.c5.1.transformer.1.1.0/aten::layer_norm/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="582848" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="497" name="__module.network.c5.1.transformer.1.1.0/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="498" name="Constant_15450" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 96" offset="704468" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="499" name="__module.network.c5.1.transformer.1.1.0/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="500" name="Constant_15451" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 96" offset="704852" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="501" name="__module.network.c5.1.transformer.1.1.0/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="411,input.101">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="502" name="__module.network.c5.1.transformer.1.1.0/aten::layer_norm/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="705236" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="503" name="__module.network.c5.1.transformer.1.1.0/aten::layer_norm/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="705240" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="504" name="__module.network.c5.1.transformer.1.1.0/aten::layer_norm/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="705236" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="505" name="__module.network.c5.1.transformer.1.1.0/aten::layer_norm/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="705240" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="506" name="__module.network.c5.1.transformer.1.1.0/aten::layer_norm/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="507" name="Constant_363434" type="Const" version="opset1">
			<data element_type="i8" shape="192, 96" offset="705244" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="508" name="Convert_363435" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="509" name="Constant_363436" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1" offset="723676" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="510" name="__module.network.c5.1.transformer.1.1.1/aten::linear/MatMul/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="511" name="__module.network.c5.1.transformer.1.1.1/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="512" name="Constant_15452" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 192" offset="724444" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="513" name="__module.network.c5.1.transformer.1.1.1/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="414,input.103">
					<dim>4</dim>
					<dim>16</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="514" name="__module.network.c5.1.transformer.1.1.2/aten::relu/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="415,input.105">
					<dim>4</dim>
					<dim>16</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="515" name="__module.network.c5.1.transformer.1.1.2/aten::relu/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="516" name="__module.network.c5.1.transformer.1.1.2/aten::relu/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="725212" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="517" name="__module.network.c5.1.transformer.1.1.2/aten::relu/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="518" name="__module.network.c5.1.transformer.1.1.2/aten::relu/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="725212" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="519" name="__module.network.c5.1.transformer.1.1.2/aten::relu/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="520" name="Constant_363438" type="Const" version="opset1">
			<data element_type="i8" shape="96, 192" offset="725216" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="521" name="Convert_363439" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="522" name="Constant_363440" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1" offset="743648" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="523" name="__module.network.c5.1.transformer.1.1.3/aten::linear/MatMul/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="524" name="__module.network.c5.1.transformer.1.1.3/aten::linear/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="525" name="Constant_15453" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 96" offset="744032" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="526" name="__module.network.c5.1.transformer.1.1.3/aten::linear/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="418">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="527" name="__module.network.c5.1.transformer.1.1.3/aten::linear/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="744416" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="528" name="__module.network.c5.1.transformer.1.1.3/aten::linear/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="744420" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="529" name="__module.network.c5.1.transformer.1.1.3/aten::linear/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="744416" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="530" name="__module.network.c5.1.transformer.1.1.3/aten::linear/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="744420" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="531" name="__module.network.c5.1.transformer.1.1.3/aten::linear/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="532" name="__module.network.c5.1.transformer.1.1/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="419,input.107">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="533" name="__module.network.c5.1.transformer.1.1/aten::add/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="744424" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="534" name="__module.network.c5.1.transformer.1.1/aten::add/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="744428" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="535" name="__module.network.c5.1.transformer.1.1/aten::add/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="744424" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="536" name="__module.network.c5.1.transformer.1.1/aten::add/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="744428" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="537" name="__module.network.c5.1.transformer.1.1/aten::add/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="538" name="__module.network.c5.1.transformer.2/aten::layer_norm/Multiply" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="582848" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="539" name="__module.network.c5.1.transformer.2/aten::layer_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="540" name="Constant_15454" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 96" offset="744432" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="541" name="__module.network.c5.1.transformer.2/aten::layer_norm/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="542" name="Constant_15455" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 96" offset="744816" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="543" name="__module.network.c5.1.transformer.2/aten::layer_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="423,tokens">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="544" name="__module.network.c5.1.transformer.2/aten::layer_norm/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="745200" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="545" name="__module.network.c5.1.transformer.2/aten::layer_norm/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="745204" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="546" name="__module.network.c5.1.transformer.2/aten::layer_norm/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="745200" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="547" name="__module.network.c5.1.transformer.2/aten::layer_norm/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="745204" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="548" name="__module.network.c5.1.transformer.2/aten::layer_norm/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="549" name="Constant_2120" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="745208" size="48" />
			<output>
				<port id="0" precision="I64">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="550" name="__module.network.c5.1/aten::reshape/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>4</dim>
					<dim>16</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="429">
					<dim>1</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="551" name="Constant_2137" type="Const" version="opset1">
			<data element_type="i64" shape="6" offset="745256" size="48" />
			<output>
				<port id="0" precision="I64">
					<dim>6</dim>
				</port>
			</output>
		</layer>
		<layer id="552" name="__module.network.c5.1/aten::permute/Transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>4</dim>
					<dim>4</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>6</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="431,folded">
					<dim>1</dim>
					<dim>4</dim>
					<dim>2</dim>
					<dim>4</dim>
					<dim>2</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="553" name="Constant_2153" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="745304" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="554" name="__module.network.c5.1/aten::reshape/Reshape_3" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>4</dim>
					<dim>2</dim>
					<dim>4</dim>
					<dim>2</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="433">
					<dim>1</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="555" name="Constant_2166" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="8" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="556" name="__module.network.c5.1/aten::permute/Transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="435,input.109">
					<dim>1</dim>
					<dim>96</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="557" name="Constant_363442" type="Const" version="opset1">
			<data element_type="i8" shape="256, 96, 1, 1" offset="745336" size="24576" />
			<output>
				<port id="0" precision="I8">
					<dim>256</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="558" name="Convert_363443" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>256</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="559" name="Constant_363444" type="Const" version="opset1">
			<data element_type="f32" shape="256, 1, 1, 1" offset="769912" size="1024" />
			<output>
				<port id="0" precision="FP32">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="560" name="__module.network.c5.1.project.0/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>256</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>256</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="561" name="__module.network.c5.1.project.0/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="562" name="__module.network.c5.1.project.0/aten::_convolution/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 256, 1, 1" offset="770936" size="1024" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="563" name="__module.network.c5.1.project.0/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="443_1">
					<dim>1</dim>
					<dim>256</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="564" name="__module.network.c5.1.project.1/aten::hardtanh_/Clamp" type="Clamp" version="opset1">
			<data min="0" max="6" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="443,input.111">
					<dim>1</dim>
					<dim>256</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="565" name="__module.network.c5.1.project.1/aten::hardtanh_/Clamp/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="582716" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="566" name="__module.network.c5.1.project.1/aten::hardtanh_/Clamp/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="582720" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="567" name="__module.network.c5.1.project.1/aten::hardtanh_/Clamp/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="582716" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="568" name="__module.network.c5.1.project.1/aten::hardtanh_/Clamp/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="582720" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="569" name="__module.network.c5.1.project.1/aten::hardtanh_/Clamp/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="570" name="__module.network.c5.1/aten::cat/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="446,input.113">
					<dim>1</dim>
					<dim>352</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="571" name="Constant_363446" type="Const" version="opset1">
			<data element_type="i8" shape="256, 352, 1, 1" offset="771960" size="90112" />
			<output>
				<port id="0" precision="I8">
					<dim>256</dim>
					<dim>352</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="572" name="Convert_363447" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>256</dim>
					<dim>352</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>352</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="573" name="Constant_363448" type="Const" version="opset1">
			<data element_type="f32" shape="256, 1, 1, 1" offset="862072" size="1024" />
			<output>
				<port id="0" precision="FP32">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="574" name="__module.network.c5.1.fuse.0/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>256</dim>
					<dim>352</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>256</dim>
					<dim>352</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="575" name="__module.network.c5.1.fuse.0/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>352</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>352</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="576" name="__module.network.c5.1.fuse.0/aten::_convolution/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 256, 1, 1" offset="863096" size="1024" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="577" name="__module.network.c5.1.fuse.0/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="454_1">
					<dim>1</dim>
					<dim>256</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="578" name="__module.network.c5.1.fuse.1/aten::hardtanh_/Clamp" type="Clamp" version="opset1">
			<data min="0" max="6" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="454,input.115">
					<dim>1</dim>
					<dim>256</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="579" name="__module.network.c5.1.fuse.1/aten::hardtanh_/Clamp/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="580" name="__module.network.c5.1.fuse.1/aten::hardtanh_/Clamp/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="581" name="__module.network.c5.1.fuse.1/aten::hardtanh_/Clamp/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="582" name="__module.network.c5.1.fuse.1/aten::hardtanh_/Clamp/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="583" name="__module.network.c5.1.fuse.1/aten::hardtanh_/Clamp/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="584" name="__module.network.c5.1/aten::add/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="456,input.117">
					<dim>1</dim>
					<dim>256</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="585" name="__module.network.c5.1/aten::add/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="586" name="__module.network.c5.1/aten::add/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="45228" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="587" name="__module.network.c5.1/aten::add/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="588" name="__module.network.c5.1/aten::add/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="45228" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="589" name="__module.network.c5.1/aten::add/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="590" name="Constant_363450" type="Const" version="opset1">
			<data element_type="i8" shape="128, 256, 1, 1" offset="864120" size="32768" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="591" name="Convert_363451" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="592" name="Constant_363452" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="896888" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="593" name="__module.network.c5.2.reduce.0/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="594" name="__module.network.c5.2.reduce.0/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="595" name="__module.network.c5.2.reduce.0/aten::_convolution/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="897400" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="596" name="__module.network.c5.2.reduce.0/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="467_1">
					<dim>1</dim>
					<dim>128</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="597" name="__module.network.c5.2.reduce.1/aten::hardtanh_/Clamp" type="Clamp" version="opset1">
			<data min="0" max="6" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="467,input.119">
					<dim>1</dim>
					<dim>128</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="598" name="__module.network.c5.2.reduce.1/aten::hardtanh_/Clamp/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="599" name="__module.network.c5.2.reduce.1/aten::hardtanh_/Clamp/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="600" name="__module.network.c5.2.reduce.1/aten::hardtanh_/Clamp/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="601" name="__module.network.c5.2.reduce.1/aten::hardtanh_/Clamp/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="602" name="__module.network.c5.2.reduce.1/aten::hardtanh_/Clamp/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="603" name="__module.network.c5.2/aten::max_pool2d/MaxPool" type="MaxPool" version="opset14">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" kernel="3, 3" rounding_type="floor" auto_pad="explicit" index_element_type="i64" axis="2" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="473,input.123">
					<dim>1</dim>
					<dim>128</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
					<dim>128</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="604" name="__module.network.c5.2/aten::max_pool2d/MaxPool_1" type="MaxPool" version="opset14">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" kernel="3, 3" rounding_type="floor" auto_pad="explicit" index_element_type="i64" axis="2" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="478,input.125">
					<dim>1</dim>
					<dim>128</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
					<dim>128</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="605" name="__module.network.c5.2/aten::max_pool2d/MaxPool_2" type="MaxPool" version="opset14">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" kernel="3, 3" rounding_type="floor" auto_pad="explicit" index_element_type="i64" axis="2" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="483">
					<dim>1</dim>
					<dim>128</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
					<dim>128</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="606" name="__module.network.c5.2/aten::cat/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="4" precision="FP32" names="485,input.127">
					<dim>1</dim>
					<dim>512</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="607" name="Constant_363454" type="Const" version="opset1">
			<data element_type="i8" shape="256, 512, 1, 1" offset="897912" size="131072" />
			<output>
				<port id="0" precision="I8">
					<dim>256</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="608" name="Convert_363455" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>256</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="609" name="Constant_363456" type="Const" version="opset1">
			<data element_type="f32" shape="256, 1, 1, 1" offset="1028984" size="1024" />
			<output>
				<port id="0" precision="FP32">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="610" name="__module.network.c5.2.fuse.0/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>256</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>256</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="611" name="__module.network.c5.2.fuse.0/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>512</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>512</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="612" name="__module.network.c5.2.fuse.0/aten::_convolution/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 256, 1, 1" offset="1030008" size="1024" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="613" name="__module.network.c5.2.fuse.0/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="494_1">
					<dim>1</dim>
					<dim>256</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="614" name="__module.network.c5.2.fuse.1/aten::hardtanh_/Clamp" type="Clamp" version="opset1">
			<data min="0" max="6" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="494,input.129">
					<dim>1</dim>
					<dim>256</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="615" name="__module.network.c5.2.fuse.1/aten::hardtanh_/Clamp/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="616" name="__module.network.c5.2.fuse.1/aten::hardtanh_/Clamp/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="617" name="__module.network.c5.2.fuse.1/aten::hardtanh_/Clamp/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="618" name="__module.network.c5.2.fuse.1/aten::hardtanh_/Clamp/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="619" name="__module.network.c5.2.fuse.1/aten::hardtanh_/Clamp/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="620" name="Constant_363458" type="Const" version="opset1">
			<data element_type="i8" shape="64, 256, 1, 1" offset="1031032" size="16384" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="621" name="Convert_363459" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="622" name="Constant_363460" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="1047416" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="623" name="__module.network.neck.reduce5.dense.0/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="624" name="__module.network.neck.reduce5.dense.0/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="625" name="__module.network.neck.reduce5.dense.0/aten::_convolution/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="1047672" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="626" name="__module.network.neck.reduce5.dense.0/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="512_1">
					<dim>1</dim>
					<dim>64</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="627" name="__module.network.neck.reduce5.dense.1/aten::hardtanh_/Clamp" type="Clamp" version="opset1">
			<data min="0" max="6" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="512,input.133">
					<dim>1</dim>
					<dim>64</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="628" name="__module.network.neck.reduce5.dense.1/aten::hardtanh_/Clamp/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="629" name="__module.network.neck.reduce5.dense.1/aten::hardtanh_/Clamp/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1047928" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="630" name="__module.network.neck.reduce5.dense.1/aten::hardtanh_/Clamp/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="631" name="__module.network.neck.reduce5.dense.1/aten::hardtanh_/Clamp/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1047928" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="632" name="__module.network.neck.reduce5.dense.1/aten::hardtanh_/Clamp/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="633" name="Constant_363462" type="Const" version="opset1">
			<data element_type="i8" shape="64, 1, 1, 3, 3" offset="1047932" size="576" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="634" name="Convert_363463" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="635" name="Constant_363464" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1, 1" offset="1048508" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="636" name="__module.network.neck.reduce5.depthwise.0.0/aten::_convolution/GroupConvolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="637" name="__module.network.neck.reduce5.depthwise.0.0/aten::_convolution/GroupConvolution" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="638" name="__module.network.neck.reduce5.depthwise.0.0/aten::_convolution/Reshape_1" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="1048764" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="639" name="__module.network.neck.reduce5.depthwise.0.0/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="524_1">
					<dim>1</dim>
					<dim>64</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="640" name="__module.network.neck.reduce5.depthwise.0.1/aten::hardtanh_/Clamp" type="Clamp" version="opset1">
			<data min="0" max="6" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="524,input.137">
					<dim>1</dim>
					<dim>64</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="641" name="__module.network.neck.reduce5.depthwise.0.1/aten::hardtanh_/Clamp/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="642" name="__module.network.neck.reduce5.depthwise.0.1/aten::hardtanh_/Clamp/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="643" name="__module.network.neck.reduce5.depthwise.0.1/aten::hardtanh_/Clamp/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="644" name="__module.network.neck.reduce5.depthwise.0.1/aten::hardtanh_/Clamp/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="645" name="__module.network.neck.reduce5.depthwise.0.1/aten::hardtanh_/Clamp/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="646" name="Constant_15343" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="1049020" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="647" name="Multiply_15338" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="648" name="Constant_15340" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="1049276" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="649" name="__module.network.neck.reduce5.depthwise.1/aten::mul/Multiply" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="540">
					<dim>1</dim>
					<dim>64</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="650" name="__module.network.neck.reduce5.depthwise.1/aten::sigmoid/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="541">
					<dim>1</dim>
					<dim>64</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="651" name="__module.network.neck.reduce5.depthwise.1/aten::sigmoid/Sigmoid/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="652" name="__module.network.neck.reduce5.depthwise.1/aten::sigmoid/Sigmoid/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1049532" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="653" name="__module.network.neck.reduce5.depthwise.1/aten::sigmoid/Sigmoid/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="654" name="__module.network.neck.reduce5.depthwise.1/aten::sigmoid/Sigmoid/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1049532" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="655" name="__module.network.neck.reduce5.depthwise.1/aten::sigmoid/Sigmoid/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="656" name="__module.network.neck.reduce5.depthwise.1/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="542">
					<dim>1</dim>
					<dim>64</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="657" name="__module.network.neck.reduce5.depthwise.1/aten::mul/Multiply_1/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="658" name="__module.network.neck.reduce5.depthwise.1/aten::mul/Multiply_1/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1047928" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="659" name="__module.network.neck.reduce5.depthwise.1/aten::mul/Multiply_1/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="660" name="__module.network.neck.reduce5.depthwise.1/aten::mul/Multiply_1/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1047928" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="661" name="__module.network.neck.reduce5.depthwise.1/aten::mul/Multiply_1/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="662" name="__module.network.neck.reduce5/aten::cat/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="544,input.141">
					<dim>1</dim>
					<dim>128</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="663" name="__module.network.neck/aten::upsample_nearest2d/Multiply" type="Const" version="opset1">
			<data element_type="f32" shape="2" offset="1049536" size="8" />
			<output>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="664" name="Constant_2750" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="1049544" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="665" name="__module.network.neck/aten::upsample_nearest2d/Interpolate" type="Interpolate" version="opset11">
			<data mode="nearest" shape_calculation_mode="scales" coordinate_transformation_mode="asymmetric" nearest_mode="floor" antialias="false" pads_begin="0, 0, 0, 0" pads_end="0, 0, 0, 0" cube_coeff="-0.75" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="546">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="666" name="__module.network.neck/aten::upsample_nearest2d/Interpolate/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="667" name="__module.network.neck/aten::upsample_nearest2d/Interpolate/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="668" name="__module.network.neck/aten::upsample_nearest2d/Interpolate/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="669" name="__module.network.neck/aten::upsample_nearest2d/Interpolate/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="670" name="__module.network.neck/aten::upsample_nearest2d/Interpolate/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="671" name="__module.network.neck/aten::cat/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="548,input.143">
					<dim>1</dim>
					<dim>256</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="672" name="Constant_363466" type="Const" version="opset1">
			<data element_type="i8" shape="64, 256, 1, 1" offset="1049552" size="16384" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="673" name="Convert_363467" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="674" name="Constant_363468" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="1065936" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="675" name="__module.network.neck.down4.through.0.0/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="676" name="__module.network.neck.down4.through.0.0/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="677" name="__module.network.neck.down4.through.0.0/aten::_convolution/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="1066192" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="678" name="__module.network.neck.down4.through.0.0/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="561_1">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="679" name="__module.network.neck.down4.through.0.1/aten::hardtanh_/Clamp" type="Clamp" version="opset1">
			<data min="0" max="6" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="561,input.145">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="680" name="__module.network.neck.down4.through.0.1/aten::hardtanh_/Clamp/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="681" name="__module.network.neck.down4.through.0.1/aten::hardtanh_/Clamp/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="682" name="__module.network.neck.down4.through.0.1/aten::hardtanh_/Clamp/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="683" name="__module.network.neck.down4.through.0.1/aten::hardtanh_/Clamp/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="684" name="__module.network.neck.down4.through.0.1/aten::hardtanh_/Clamp/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="685" name="34" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1066448" size="8" />
			<output>
				<port id="0" precision="I64" names="34" />
			</output>
		</layer>
		<layer id="686" name="__module.network.neck.down4.through.1.0/prim::ListUnpack/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="687" name="Constant_2825" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="0" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="688" name="__module.network.neck.down4.through.1.0/prim::ListUnpack/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I32" />
			</output>
		</layer>
		<layer id="689" name="__module.network.neck.down4.through.1.0/prim::ListUnpack/Convert" type="Const" version="opset1">
			<data element_type="i32" shape="" offset="1066456" size="4" />
			<output>
				<port id="0" precision="I32" />
			</output>
		</layer>
		<layer id="690" name="__module.network.neck.down4.through.1.0/prim::ListUnpack/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" />
			</output>
		</layer>
		<layer id="691" name="__module.network.neck.down4.through.1.0/prim::ListUnpack/Mod" type="Mod" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" />
			</output>
		</layer>
		<layer id="692" name="__module.network.neck.down4.through.1.0/prim::ListUnpack/Greater" type="Greater" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="693" name="__module.network.neck.down4.through.1.0/prim::ListUnpack/Convert_0" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="BOOL">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="694" name="__module.network.neck.down4.through.1.0/prim::ListUnpack/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="695" name="Constant_2826" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="582848" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="696" name="__module.network.neck.down4.through.1.0/prim::ListUnpack/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="697" name="__module.network.neck.down4.through.1.0/prim::ListUnpack/VariadicSplit" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="567,input.147">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="4" precision="FP32" names="568,rest.1">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="698" name="Constant_363470" type="Const" version="opset1">
			<data element_type="i8" shape="32, 32, 3, 3" offset="1066460" size="9216" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="699" name="Convert_363471" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="700" name="Constant_363472" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="1075676" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="701" name="__module.network.neck.down4.through.1.0.conv.0/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="702" name="__module.network.neck.down4.through.1.0.conv.0/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="703" name="__module.network.neck.down4.through.1.0.conv.0/aten::_convolution/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="1075804" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="704" name="__module.network.neck.down4.through.1.0.conv.0/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="576_1">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="705" name="__module.network.neck.down4.through.1.0.conv.1/aten::hardtanh_/Clamp" type="Clamp" version="opset1">
			<data min="0" max="6" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="576,input.149">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="706" name="__module.network.neck.down4.through.1.0.conv.1/aten::hardtanh_/Clamp/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="707" name="__module.network.neck.down4.through.1.0.conv.1/aten::hardtanh_/Clamp/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="708" name="__module.network.neck.down4.through.1.0.conv.1/aten::hardtanh_/Clamp/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="709" name="__module.network.neck.down4.through.1.0.conv.1/aten::hardtanh_/Clamp/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="710" name="__module.network.neck.down4.through.1.0.conv.1/aten::hardtanh_/Clamp/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="711" name="__module.network.neck.down4.through.1.0/aten::cat/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="579,input.151">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="712" name="Constant_363474" type="Const" version="opset1">
			<data element_type="i8" shape="32, 64, 3, 3" offset="1075932" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="713" name="Convert_363475" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="714" name="Constant_363476" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="1094364" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="715" name="__module.network.neck.down4.through.1.1.dense.0/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="716" name="__module.network.neck.down4.through.1.1.dense.0/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="717" name="__module.network.neck.down4.through.1.1.dense.0/aten::_convolution/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="1094492" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="718" name="__module.network.neck.down4.through.1.1.dense.0/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="589_1">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="719" name="__module.network.neck.down4.through.1.1.dense.1/aten::hardtanh_/Clamp" type="Clamp" version="opset1">
			<data min="0" max="6" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="589,input.153">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="720" name="__module.network.neck.down4.through.1.1.dense.1/aten::hardtanh_/Clamp/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="721" name="__module.network.neck.down4.through.1.1.dense.1/aten::hardtanh_/Clamp/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="722" name="__module.network.neck.down4.through.1.1.dense.1/aten::hardtanh_/Clamp/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="723" name="__module.network.neck.down4.through.1.1.dense.1/aten::hardtanh_/Clamp/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="724" name="__module.network.neck.down4.through.1.1.dense.1/aten::hardtanh_/Clamp/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="725" name="Constant_363478" type="Const" version="opset1">
			<data element_type="i8" shape="32, 1, 1, 3, 3" offset="1094620" size="288" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="726" name="Convert_363479" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="727" name="Constant_363480" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1, 1" offset="1094908" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="728" name="__module.network.neck.down4.through.1.1.depthwise.0/aten::_convolution/GroupConvolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="729" name="__module.network.neck.down4.through.1.1.depthwise.0/aten::_convolution/GroupConvolution" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="730" name="__module.network.neck.down4.through.1.1.depthwise.0/aten::_convolution/Reshape_1" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="1095036" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="731" name="__module.network.neck.down4.through.1.1.depthwise.0/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="598_1">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="732" name="__module.network.neck.down4.through.1.1.depthwise.1/aten::hardtanh_/Clamp" type="Clamp" version="opset1">
			<data min="0" max="6" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="598,input.157">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="733" name="__module.network.neck.down4.through.1.1.depthwise.1/aten::hardtanh_/Clamp/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="734" name="__module.network.neck.down4.through.1.1.depthwise.1/aten::hardtanh_/Clamp/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="735" name="__module.network.neck.down4.through.1.1.depthwise.1/aten::hardtanh_/Clamp/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="736" name="__module.network.neck.down4.through.1.1.depthwise.1/aten::hardtanh_/Clamp/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="737" name="__module.network.neck.down4.through.1.1.depthwise.1/aten::hardtanh_/Clamp/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="738" name="Constant_363482" type="Const" version="opset1">
			<data element_type="i8" shape="64, 256, 1, 1" offset="1095164" size="16384" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="739" name="Convert_363483" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="740" name="Constant_363484" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="1111548" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="741" name="__module.network.neck.down4.around.0/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="742" name="__module.network.neck.down4.around.0/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="743" name="__module.network.neck.down4.around.0/aten::_convolution/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="1111804" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="744" name="__module.network.neck.down4.around.0/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="607_1">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="745" name="__module.network.neck.down4.around.1/aten::hardtanh_/Clamp" type="Clamp" version="opset1">
			<data min="0" max="6" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="607,input.159">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="746" name="__module.network.neck.down4.around.1/aten::hardtanh_/Clamp/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="747" name="__module.network.neck.down4.around.1/aten::hardtanh_/Clamp/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="748" name="__module.network.neck.down4.around.1/aten::hardtanh_/Clamp/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="749" name="__module.network.neck.down4.around.1/aten::hardtanh_/Clamp/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="750" name="__module.network.neck.down4.around.1/aten::hardtanh_/Clamp/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="751" name="__module.network.neck.down4/aten::cat/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="610,input.161">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="752" name="Constant_363486" type="Const" version="opset1">
			<data element_type="i8" shape="128, 128, 1, 1" offset="1112060" size="16384" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="753" name="Convert_363487" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="754" name="Constant_363488" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="1128444" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="755" name="__module.network.neck.down4.fuse.0/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="756" name="__module.network.neck.down4.fuse.0/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="757" name="__module.network.neck.down4.fuse.0/aten::_convolution/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="1128956" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="758" name="__module.network.neck.down4.fuse.0/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="618_1">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="759" name="__module.network.neck.down4.fuse.1/aten::hardtanh_/Clamp" type="Clamp" version="opset1">
			<data min="0" max="6" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="618,input.163">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="760" name="__module.network.neck.down4.fuse.1/aten::hardtanh_/Clamp/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="761" name="__module.network.neck.down4.fuse.1/aten::hardtanh_/Clamp/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="762" name="__module.network.neck.down4.fuse.1/aten::hardtanh_/Clamp/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="763" name="__module.network.neck.down4.fuse.1/aten::hardtanh_/Clamp/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="764" name="__module.network.neck.down4.fuse.1/aten::hardtanh_/Clamp/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="765" name="Constant_363490" type="Const" version="opset1">
			<data element_type="i8" shape="32, 128, 1, 1" offset="1129468" size="4096" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="766" name="Convert_363491" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="767" name="Constant_363492" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="1133564" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="768" name="__module.network.neck.reduce4.dense.0/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="769" name="__module.network.neck.reduce4.dense.0/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="770" name="__module.network.neck.reduce4.dense.0/aten::_convolution/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="1133692" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="771" name="__module.network.neck.reduce4.dense.0/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="630_1">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="772" name="__module.network.neck.reduce4.dense.1/aten::hardtanh_/Clamp" type="Clamp" version="opset1">
			<data min="0" max="6" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="630,input.167">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="773" name="__module.network.neck.reduce4.dense.1/aten::hardtanh_/Clamp/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="774" name="__module.network.neck.reduce4.dense.1/aten::hardtanh_/Clamp/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="775" name="__module.network.neck.reduce4.dense.1/aten::hardtanh_/Clamp/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="776" name="__module.network.neck.reduce4.dense.1/aten::hardtanh_/Clamp/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="777" name="__module.network.neck.reduce4.dense.1/aten::hardtanh_/Clamp/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="778" name="Constant_363494" type="Const" version="opset1">
			<data element_type="i8" shape="32, 1, 1, 3, 3" offset="1133820" size="288" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="779" name="Convert_363495" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="780" name="Constant_363496" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1, 1" offset="1134108" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="781" name="__module.network.neck.reduce4.depthwise.0.0/aten::_convolution/GroupConvolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="782" name="__module.network.neck.reduce4.depthwise.0.0/aten::_convolution/GroupConvolution" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="783" name="__module.network.neck.reduce4.depthwise.0.0/aten::_convolution/Reshape_1" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="1134236" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="784" name="__module.network.neck.reduce4.depthwise.0.0/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="642_1">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="785" name="__module.network.neck.reduce4.depthwise.0.1/aten::hardtanh_/Clamp" type="Clamp" version="opset1">
			<data min="0" max="6" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="642,input.171">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="786" name="__module.network.neck.reduce4.depthwise.0.1/aten::hardtanh_/Clamp/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="787" name="__module.network.neck.reduce4.depthwise.0.1/aten::hardtanh_/Clamp/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="788" name="__module.network.neck.reduce4.depthwise.0.1/aten::hardtanh_/Clamp/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="789" name="__module.network.neck.reduce4.depthwise.0.1/aten::hardtanh_/Clamp/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="790" name="__module.network.neck.reduce4.depthwise.0.1/aten::hardtanh_/Clamp/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="791" name="Constant_15357" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="1134364" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="792" name="Multiply_15352" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="793" name="Constant_15354" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="1134492" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="794" name="__module.network.neck.reduce4.depthwise.1/aten::mul/Multiply" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="658">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="795" name="__module.network.neck.reduce4.depthwise.1/aten::sigmoid/Sigmoid" type="Sigmoid" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="659">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="796" name="__module.network.neck.reduce4.depthwise.1/aten::sigmoid/Sigmoid/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="797" name="__module.network.neck.reduce4.depthwise.1/aten::sigmoid/Sigmoid/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1134620" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="798" name="__module.network.neck.reduce4.depthwise.1/aten::sigmoid/Sigmoid/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="799" name="__module.network.neck.reduce4.depthwise.1/aten::sigmoid/Sigmoid/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1134620" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="800" name="__module.network.neck.reduce4.depthwise.1/aten::sigmoid/Sigmoid/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="801" name="__module.network.neck.reduce4.depthwise.1/aten::mul/Multiply_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="660">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="802" name="__module.network.neck.reduce4.depthwise.1/aten::mul/Multiply_1/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="803" name="__module.network.neck.reduce4.depthwise.1/aten::mul/Multiply_1/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="804" name="__module.network.neck.reduce4.depthwise.1/aten::mul/Multiply_1/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="805" name="__module.network.neck.reduce4.depthwise.1/aten::mul/Multiply_1/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="806" name="__module.network.neck.reduce4.depthwise.1/aten::mul/Multiply_1/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="807" name="__module.network.neck.reduce4/aten::cat/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="662,input.175">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="808" name="__module.network.neck/aten::upsample_nearest2d/Multiply_1" type="Const" version="opset1">
			<data element_type="f32" shape="2" offset="1049536" size="8" />
			<output>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="809" name="Constant_3471" type="Const" version="opset1">
			<data element_type="i32" shape="2" offset="1049544" size="8" />
			<output>
				<port id="0" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="810" name="__module.network.neck/aten::upsample_nearest2d/Interpolate_1" type="Interpolate" version="opset11">
			<data mode="nearest" shape_calculation_mode="scales" coordinate_transformation_mode="asymmetric" nearest_mode="floor" antialias="false" pads_begin="0, 0, 0, 0" pads_end="0, 0, 0, 0" cube_coeff="-0.75" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
				</port>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="664">
					<dim>1</dim>
					<dim>64</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="811" name="__module.network.neck/aten::upsample_nearest2d/Interpolate_1/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="812" name="__module.network.neck/aten::upsample_nearest2d/Interpolate_1/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="813" name="__module.network.neck/aten::upsample_nearest2d/Interpolate_1/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="814" name="__module.network.neck/aten::upsample_nearest2d/Interpolate_1/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="815" name="__module.network.neck/aten::upsample_nearest2d/Interpolate_1/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="816" name="__module.network.neck/aten::cat/Concat_1" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="666,input.177">
					<dim>1</dim>
					<dim>128</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="817" name="Constant_363498" type="Const" version="opset1">
			<data element_type="i8" shape="32, 128, 1, 1" offset="1134624" size="4096" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="818" name="Convert_363499" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="819" name="Constant_363500" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="1138720" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="820" name="__module.network.neck.out3.through.0.0/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="821" name="__module.network.neck.out3.through.0.0/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="822" name="__module.network.neck.out3.through.0.0/aten::_convolution/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="1138848" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="823" name="__module.network.neck.out3.through.0.0/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="679_1">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="824" name="__module.network.neck.out3.through.0.1/aten::hardtanh_/Clamp" type="Clamp" version="opset1">
			<data min="0" max="6" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="679,input.179">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="825" name="__module.network.neck.out3.through.0.1/aten::hardtanh_/Clamp/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="826" name="__module.network.neck.out3.through.0.1/aten::hardtanh_/Clamp/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="827" name="__module.network.neck.out3.through.0.1/aten::hardtanh_/Clamp/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="828" name="__module.network.neck.out3.through.0.1/aten::hardtanh_/Clamp/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="829" name="__module.network.neck.out3.through.0.1/aten::hardtanh_/Clamp/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="830" name="__module.network.neck.out3.through.1.0/prim::ListUnpack/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="831" name="Constant_3546" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="0" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="832" name="__module.network.neck.out3.through.1.0/prim::ListUnpack/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I32" />
			</output>
		</layer>
		<layer id="833" name="__module.network.neck.out3.through.1.0/prim::ListUnpack/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" />
			</output>
		</layer>
		<layer id="834" name="__module.network.neck.out3.through.1.0/prim::ListUnpack/Mod" type="Mod" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" />
			</output>
		</layer>
		<layer id="835" name="__module.network.neck.out3.through.1.0/prim::ListUnpack/Greater" type="Greater" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="836" name="__module.network.neck.out3.through.1.0/prim::ListUnpack/Convert_0" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="BOOL">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="837" name="__module.network.neck.out3.through.1.0/prim::ListUnpack/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="838" name="Constant_3547" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="582848" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="839" name="__module.network.neck.out3.through.1.0/prim::ListUnpack/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="840" name="__module.network.neck.out3.through.1.0/prim::ListUnpack/VariadicSplit" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="685,input.181">
					<dim>1</dim>
					<dim>16</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="4" precision="FP32" names="686,rest.3">
					<dim>1</dim>
					<dim>16</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="841" name="Constant_363502" type="Const" version="opset1">
			<data element_type="i8" shape="16, 16, 3, 3" offset="1138976" size="2304" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="842" name="Convert_363503" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="843" name="Constant_363504" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="1141280" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="844" name="__module.network.neck.out3.through.1.0.conv.0/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="845" name="__module.network.neck.out3.through.1.0.conv.0/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="846" name="__module.network.neck.out3.through.1.0.conv.0/aten::_convolution/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 16, 1, 1" offset="1141344" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="847" name="__module.network.neck.out3.through.1.0.conv.0/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="694_1">
					<dim>1</dim>
					<dim>16</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="848" name="__module.network.neck.out3.through.1.0.conv.1/aten::hardtanh_/Clamp" type="Clamp" version="opset1">
			<data min="0" max="6" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="694,input.183">
					<dim>1</dim>
					<dim>16</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="849" name="__module.network.neck.out3.through.1.0.conv.1/aten::hardtanh_/Clamp/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="850" name="__module.network.neck.out3.through.1.0.conv.1/aten::hardtanh_/Clamp/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="851" name="__module.network.neck.out3.through.1.0.conv.1/aten::hardtanh_/Clamp/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="852" name="__module.network.neck.out3.through.1.0.conv.1/aten::hardtanh_/Clamp/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="853" name="__module.network.neck.out3.through.1.0.conv.1/aten::hardtanh_/Clamp/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="854" name="__module.network.neck.out3.through.1.0/aten::cat/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="697,input.185">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="855" name="Constant_363506" type="Const" version="opset1">
			<data element_type="i8" shape="16, 32, 3, 3" offset="1141408" size="4608" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="856" name="Convert_363507" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="857" name="Constant_363508" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="1146016" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="858" name="__module.network.neck.out3.through.1.1.dense.0/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="859" name="__module.network.neck.out3.through.1.1.dense.0/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="860" name="__module.network.neck.out3.through.1.1.dense.0/aten::_convolution/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 16, 1, 1" offset="1146080" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="861" name="__module.network.neck.out3.through.1.1.dense.0/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="707_1">
					<dim>1</dim>
					<dim>16</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="862" name="__module.network.neck.out3.through.1.1.dense.1/aten::hardtanh_/Clamp" type="Clamp" version="opset1">
			<data min="0" max="6" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="707,input.187">
					<dim>1</dim>
					<dim>16</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="863" name="__module.network.neck.out3.through.1.1.dense.1/aten::hardtanh_/Clamp/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="864" name="__module.network.neck.out3.through.1.1.dense.1/aten::hardtanh_/Clamp/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="865" name="__module.network.neck.out3.through.1.1.dense.1/aten::hardtanh_/Clamp/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="866" name="__module.network.neck.out3.through.1.1.dense.1/aten::hardtanh_/Clamp/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="867" name="__module.network.neck.out3.through.1.1.dense.1/aten::hardtanh_/Clamp/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="868" name="Constant_363510" type="Const" version="opset1">
			<data element_type="i8" shape="16, 1, 1, 3, 3" offset="1146144" size="144" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="869" name="Convert_363511" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="870" name="Constant_363512" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1, 1" offset="1146288" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="871" name="__module.network.neck.out3.through.1.1.depthwise.0/aten::_convolution/GroupConvolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="872" name="__module.network.neck.out3.through.1.1.depthwise.0/aten::_convolution/GroupConvolution" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="873" name="__module.network.neck.out3.through.1.1.depthwise.0/aten::_convolution/Reshape_1" type="Const" version="opset1">
			<data element_type="f32" shape="1, 16, 1, 1" offset="1146352" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="874" name="__module.network.neck.out3.through.1.1.depthwise.0/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="716_1">
					<dim>1</dim>
					<dim>16</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="875" name="__module.network.neck.out3.through.1.1.depthwise.1/aten::hardtanh_/Clamp" type="Clamp" version="opset1">
			<data min="0" max="6" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="716,input.191">
					<dim>1</dim>
					<dim>16</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="876" name="__module.network.neck.out3.through.1.1.depthwise.1/aten::hardtanh_/Clamp/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="877" name="__module.network.neck.out3.through.1.1.depthwise.1/aten::hardtanh_/Clamp/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="878" name="__module.network.neck.out3.through.1.1.depthwise.1/aten::hardtanh_/Clamp/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="879" name="__module.network.neck.out3.through.1.1.depthwise.1/aten::hardtanh_/Clamp/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="880" name="__module.network.neck.out3.through.1.1.depthwise.1/aten::hardtanh_/Clamp/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="881" name="Constant_363514" type="Const" version="opset1">
			<data element_type="i8" shape="32, 128, 1, 1" offset="1146416" size="4096" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="882" name="Convert_363515" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="883" name="Constant_363516" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="1150512" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="884" name="__module.network.neck.out3.around.0/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="885" name="__module.network.neck.out3.around.0/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="886" name="__module.network.neck.out3.around.0/aten::_convolution/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="1150640" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="887" name="__module.network.neck.out3.around.0/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="725_1">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="888" name="__module.network.neck.out3.around.1/aten::hardtanh_/Clamp" type="Clamp" version="opset1">
			<data min="0" max="6" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="725,input.193">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="889" name="__module.network.neck.out3.around.1/aten::hardtanh_/Clamp/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="890" name="__module.network.neck.out3.around.1/aten::hardtanh_/Clamp/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="891" name="__module.network.neck.out3.around.1/aten::hardtanh_/Clamp/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="892" name="__module.network.neck.out3.around.1/aten::hardtanh_/Clamp/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="893" name="__module.network.neck.out3.around.1/aten::hardtanh_/Clamp/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="894" name="__module.network.neck.out3/aten::cat/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="728,input.195">
					<dim>1</dim>
					<dim>64</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="895" name="Constant_363518" type="Const" version="opset1">
			<data element_type="i8" shape="64, 64, 1, 1" offset="1150768" size="4096" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="896" name="Convert_363519" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="897" name="Constant_363520" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="1154864" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="898" name="__module.network.neck.out3.fuse.0/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="899" name="__module.network.neck.out3.fuse.0/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="900" name="__module.network.neck.out3.fuse.0/aten::_convolution/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="1155120" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="901" name="__module.network.neck.out3.fuse.0/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="736_1">
					<dim>1</dim>
					<dim>64</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="902" name="__module.network.neck.out3.fuse.1/aten::hardtanh_/Clamp" type="Clamp" version="opset1">
			<data min="0" max="6" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="736,input.197">
					<dim>1</dim>
					<dim>64</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="903" name="__module.network.neck.out3.fuse.1/aten::hardtanh_/Clamp/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="904" name="__module.network.neck.out3.fuse.1/aten::hardtanh_/Clamp/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="905" name="__module.network.neck.out3.fuse.1/aten::hardtanh_/Clamp/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="906" name="__module.network.neck.out3.fuse.1/aten::hardtanh_/Clamp/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="907" name="__module.network.neck.out3.fuse.1/aten::hardtanh_/Clamp/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="908" name="Constant_363522" type="Const" version="opset1">
			<data element_type="i8" shape="17, 64, 1, 1" offset="1155376" size="1088" />
			<output>
				<port id="0" precision="I8">
					<dim>17</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="909" name="Convert_363523" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>17</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>17</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="910" name="Constant_363524" type="Const" version="opset1">
			<data element_type="f32" shape="17, 1, 1, 1" offset="1156464" size="68" />
			<output>
				<port id="0" precision="FP32">
					<dim>17</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="911" name="__module.network.heads.0/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>17</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>17</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>17</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="912" name="__module.network.heads.0/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>17</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>17</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="913" name="__module.network.heads.0/aten::_convolution/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 17, 1, 1" offset="1156532" size="68" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>17</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="914" name="__module.network.heads.0/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>17</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>17</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="904">
					<dim>1</dim>
					<dim>17</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="915" name="Constant_15811" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1156600" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="916" name="__module.network/aten::flatten/Reshape" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>17</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="905">
					<dim>1</dim>
					<dim>17</dim>
					<dim>1024</dim>
				</port>
			</output>
		</layer>
		<layer id="917" name="__module.network.neck/aten::max_pool2d/MaxPool" type="MaxPool" version="opset14">
			<data strides="2, 2" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" kernel="2, 2" rounding_type="floor" auto_pad="explicit" index_element_type="i64" axis="2" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>32</dim>
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="742">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="918" name="__module.network.neck/aten::cat/Concat_2" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="744,input.201">
					<dim>1</dim>
					<dim>256</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="919" name="Constant_363526" type="Const" version="opset1">
			<data element_type="i8" shape="64, 256, 1, 1" offset="1156624" size="16384" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="920" name="Convert_363527" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="921" name="Constant_363528" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="1173008" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="922" name="__module.network.neck.out4.through.0.0/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="923" name="__module.network.neck.out4.through.0.0/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="924" name="__module.network.neck.out4.through.0.0/aten::_convolution/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="1173264" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="925" name="__module.network.neck.out4.through.0.0/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="757_1">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="926" name="__module.network.neck.out4.through.0.1/aten::hardtanh_/Clamp" type="Clamp" version="opset1">
			<data min="0" max="6" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="757,input.203">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="927" name="__module.network.neck.out4.through.0.1/aten::hardtanh_/Clamp/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="928" name="__module.network.neck.out4.through.0.1/aten::hardtanh_/Clamp/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="929" name="__module.network.neck.out4.through.0.1/aten::hardtanh_/Clamp/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="930" name="__module.network.neck.out4.through.0.1/aten::hardtanh_/Clamp/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="931" name="__module.network.neck.out4.through.0.1/aten::hardtanh_/Clamp/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="932" name="__module.network.neck.out4.through.1.0/prim::ListUnpack/VariadicSplit" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="763,input.205">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="4" precision="FP32" names="764,rest.5">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="933" name="Constant_363530" type="Const" version="opset1">
			<data element_type="i8" shape="32, 32, 3, 3" offset="1173520" size="9216" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="934" name="Convert_363531" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="935" name="Constant_363532" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="1182736" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="936" name="__module.network.neck.out4.through.1.0.conv.0/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="937" name="__module.network.neck.out4.through.1.0.conv.0/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="938" name="__module.network.neck.out4.through.1.0.conv.0/aten::_convolution/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="1182864" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="939" name="__module.network.neck.out4.through.1.0.conv.0/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="772_1">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="940" name="__module.network.neck.out4.through.1.0.conv.1/aten::hardtanh_/Clamp" type="Clamp" version="opset1">
			<data min="0" max="6" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="772,input.207">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="941" name="__module.network.neck.out4.through.1.0.conv.1/aten::hardtanh_/Clamp/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="942" name="__module.network.neck.out4.through.1.0.conv.1/aten::hardtanh_/Clamp/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="943" name="__module.network.neck.out4.through.1.0.conv.1/aten::hardtanh_/Clamp/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="944" name="__module.network.neck.out4.through.1.0.conv.1/aten::hardtanh_/Clamp/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="945" name="__module.network.neck.out4.through.1.0.conv.1/aten::hardtanh_/Clamp/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="946" name="__module.network.neck.out4.through.1.0/aten::cat/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="775,input.209">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="947" name="Constant_363534" type="Const" version="opset1">
			<data element_type="i8" shape="32, 64, 3, 3" offset="1182992" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="948" name="Convert_363535" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="949" name="Constant_363536" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="1201424" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="950" name="__module.network.neck.out4.through.1.1.dense.0/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="951" name="__module.network.neck.out4.through.1.1.dense.0/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="952" name="__module.network.neck.out4.through.1.1.dense.0/aten::_convolution/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="1201552" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="953" name="__module.network.neck.out4.through.1.1.dense.0/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="785_1">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="954" name="__module.network.neck.out4.through.1.1.dense.1/aten::hardtanh_/Clamp" type="Clamp" version="opset1">
			<data min="0" max="6" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="785,input.211">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="955" name="__module.network.neck.out4.through.1.1.dense.1/aten::hardtanh_/Clamp/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="956" name="__module.network.neck.out4.through.1.1.dense.1/aten::hardtanh_/Clamp/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="957" name="__module.network.neck.out4.through.1.1.dense.1/aten::hardtanh_/Clamp/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="958" name="__module.network.neck.out4.through.1.1.dense.1/aten::hardtanh_/Clamp/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="959" name="__module.network.neck.out4.through.1.1.dense.1/aten::hardtanh_/Clamp/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="960" name="Constant_363538" type="Const" version="opset1">
			<data element_type="i8" shape="32, 1, 1, 3, 3" offset="1201680" size="288" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="961" name="Convert_363539" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="962" name="Constant_363540" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1, 1" offset="1201968" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="963" name="__module.network.neck.out4.through.1.1.depthwise.0/aten::_convolution/GroupConvolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="964" name="__module.network.neck.out4.through.1.1.depthwise.0/aten::_convolution/GroupConvolution" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="965" name="__module.network.neck.out4.through.1.1.depthwise.0/aten::_convolution/Reshape_1" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="1202096" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="966" name="__module.network.neck.out4.through.1.1.depthwise.0/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="794_1">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="967" name="__module.network.neck.out4.through.1.1.depthwise.1/aten::hardtanh_/Clamp" type="Clamp" version="opset1">
			<data min="0" max="6" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="794,input.215">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="968" name="__module.network.neck.out4.through.1.1.depthwise.1/aten::hardtanh_/Clamp/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="969" name="__module.network.neck.out4.through.1.1.depthwise.1/aten::hardtanh_/Clamp/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="970" name="__module.network.neck.out4.through.1.1.depthwise.1/aten::hardtanh_/Clamp/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="971" name="__module.network.neck.out4.through.1.1.depthwise.1/aten::hardtanh_/Clamp/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="972" name="__module.network.neck.out4.through.1.1.depthwise.1/aten::hardtanh_/Clamp/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="973" name="Constant_363542" type="Const" version="opset1">
			<data element_type="i8" shape="64, 256, 1, 1" offset="1202224" size="16384" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="974" name="Convert_363543" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="975" name="Constant_363544" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="1218608" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="976" name="__module.network.neck.out4.around.0/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="977" name="__module.network.neck.out4.around.0/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="978" name="__module.network.neck.out4.around.0/aten::_convolution/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="1218864" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="979" name="__module.network.neck.out4.around.0/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="803_1">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="980" name="__module.network.neck.out4.around.1/aten::hardtanh_/Clamp" type="Clamp" version="opset1">
			<data min="0" max="6" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="803,input.217">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="981" name="__module.network.neck.out4.around.1/aten::hardtanh_/Clamp/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="982" name="__module.network.neck.out4.around.1/aten::hardtanh_/Clamp/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="983" name="__module.network.neck.out4.around.1/aten::hardtanh_/Clamp/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="984" name="__module.network.neck.out4.around.1/aten::hardtanh_/Clamp/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="985" name="__module.network.neck.out4.around.1/aten::hardtanh_/Clamp/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="986" name="__module.network.neck.out4/aten::cat/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="806,input.219">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="987" name="Constant_363546" type="Const" version="opset1">
			<data element_type="i8" shape="128, 128, 1, 1" offset="1219120" size="16384" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="988" name="Convert_363547" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="989" name="Constant_363548" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="1235504" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="990" name="__module.network.neck.out4.fuse.0/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="991" name="__module.network.neck.out4.fuse.0/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="992" name="__module.network.neck.out4.fuse.0/aten::_convolution/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="1236016" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="993" name="__module.network.neck.out4.fuse.0/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="814_1">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="994" name="__module.network.neck.out4.fuse.1/aten::hardtanh_/Clamp" type="Clamp" version="opset1">
			<data min="0" max="6" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="814,input.221">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="995" name="__module.network.neck.out4.fuse.1/aten::hardtanh_/Clamp/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="996" name="__module.network.neck.out4.fuse.1/aten::hardtanh_/Clamp/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1047928" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="997" name="__module.network.neck.out4.fuse.1/aten::hardtanh_/Clamp/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="998" name="__module.network.neck.out4.fuse.1/aten::hardtanh_/Clamp/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1047928" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="999" name="__module.network.neck.out4.fuse.1/aten::hardtanh_/Clamp/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1000" name="Constant_363550" type="Const" version="opset1">
			<data element_type="i8" shape="17, 128, 1, 1" offset="1236528" size="2176" />
			<output>
				<port id="0" precision="I8">
					<dim>17</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1001" name="Convert_363551" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>17</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>17</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1002" name="Constant_363552" type="Const" version="opset1">
			<data element_type="f32" shape="17, 1, 1, 1" offset="1238704" size="68" />
			<output>
				<port id="0" precision="FP32">
					<dim>17</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1003" name="__module.network.heads.1/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>17</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>17</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>17</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1004" name="__module.network.heads.1/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>17</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1005" name="__module.network.heads.1/aten::_convolution/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 17, 1, 1" offset="1238772" size="68" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>17</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1006" name="__module.network.heads.1/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>17</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="912">
					<dim>1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="1007" name="Constant_15812" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1238840" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1008" name="__module.network/aten::flatten/Reshape_1" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="913">
					<dim>1</dim>
					<dim>17</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="1009" name="__module.network.neck/aten::max_pool2d/MaxPool_1" type="MaxPool" version="opset14">
			<data strides="2, 2" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" kernel="2, 2" rounding_type="floor" auto_pad="explicit" index_element_type="i64" axis="2" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="820">
					<dim>1</dim>
					<dim>128</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
					<dim>128</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1010" name="__module.network.neck/aten::cat/Concat_3" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="822,input.225">
					<dim>1</dim>
					<dim>256</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1011" name="Constant_363554" type="Const" version="opset1">
			<data element_type="i8" shape="64, 256, 1, 1" offset="1238864" size="16384" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1012" name="Convert_363555" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1013" name="Constant_363556" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="1255248" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1014" name="__module.network.neck.out5.through.0.0/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1015" name="__module.network.neck.out5.through.0.0/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1016" name="__module.network.neck.out5.through.0.0/aten::_convolution/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="1255504" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1017" name="__module.network.neck.out5.through.0.0/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="835_1">
					<dim>1</dim>
					<dim>64</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1018" name="__module.network.neck.out5.through.0.1/aten::hardtanh_/Clamp" type="Clamp" version="opset1">
			<data min="0" max="6" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="835,input.227">
					<dim>1</dim>
					<dim>64</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1019" name="__module.network.neck.out5.through.0.1/aten::hardtanh_/Clamp/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1020" name="__module.network.neck.out5.through.0.1/aten::hardtanh_/Clamp/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1021" name="__module.network.neck.out5.through.0.1/aten::hardtanh_/Clamp/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1022" name="__module.network.neck.out5.through.0.1/aten::hardtanh_/Clamp/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1023" name="__module.network.neck.out5.through.0.1/aten::hardtanh_/Clamp/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1024" name="__module.network.neck.out5.through.1.0/prim::ListUnpack/ShapeOf" type="ShapeOf" version="opset3">
			<data output_type="i32" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="1025" name="Constant_4540" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="0" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1026" name="__module.network.neck.out5.through.1.0/prim::ListUnpack/Gather" type="Gather" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="I32">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I32" />
			</output>
		</layer>
		<layer id="1027" name="__module.network.neck.out5.through.1.0/prim::ListUnpack/Divide" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" />
			</output>
		</layer>
		<layer id="1028" name="__module.network.neck.out5.through.1.0/prim::ListUnpack/Mod" type="Mod" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32" />
			</input>
			<output>
				<port id="2" precision="I32" />
			</output>
		</layer>
		<layer id="1029" name="__module.network.neck.out5.through.1.0/prim::ListUnpack/Greater" type="Greater" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1030" name="__module.network.neck.out5.through.1.0/prim::ListUnpack/Convert_0" type="Convert" version="opset1">
			<data destination_type="i32" />
			<input>
				<port id="0" precision="BOOL">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1031" name="__module.network.neck.out5.through.1.0/prim::ListUnpack/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I32" />
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1032" name="Constant_4541" type="Const" version="opset1">
			<data element_type="i32" shape="1" offset="582848" size="4" />
			<output>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1033" name="__module.network.neck.out5.through.1.0/prim::ListUnpack/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I32">
					<dim>1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="1034" name="__module.network.neck.out5.through.1.0/prim::ListUnpack/VariadicSplit" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="841,input.229">
					<dim>1</dim>
					<dim>32</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="4" precision="FP32" names="842,rest">
					<dim>1</dim>
					<dim>32</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1035" name="Constant_363558" type="Const" version="opset1">
			<data element_type="i8" shape="32, 32, 3, 3" offset="1255760" size="9216" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1036" name="Convert_363559" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1037" name="Constant_363560" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="1264976" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1038" name="__module.network.neck.out5.through.1.0.conv.0/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1039" name="__module.network.neck.out5.through.1.0.conv.0/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1040" name="__module.network.neck.out5.through.1.0.conv.0/aten::_convolution/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="1265104" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1041" name="__module.network.neck.out5.through.1.0.conv.0/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="850_1">
					<dim>1</dim>
					<dim>32</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1042" name="__module.network.neck.out5.through.1.0.conv.1/aten::hardtanh_/Clamp" type="Clamp" version="opset1">
			<data min="0" max="6" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="850,input.231">
					<dim>1</dim>
					<dim>32</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1043" name="__module.network.neck.out5.through.1.0.conv.1/aten::hardtanh_/Clamp/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1044" name="__module.network.neck.out5.through.1.0.conv.1/aten::hardtanh_/Clamp/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1045" name="__module.network.neck.out5.through.1.0.conv.1/aten::hardtanh_/Clamp/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1046" name="__module.network.neck.out5.through.1.0.conv.1/aten::hardtanh_/Clamp/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1047" name="__module.network.neck.out5.through.1.0.conv.1/aten::hardtanh_/Clamp/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1048" name="__module.network.neck.out5.through.1.0/aten::cat/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="853,input.233">
					<dim>1</dim>
					<dim>64</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1049" name="Constant_363562" type="Const" version="opset1">
			<data element_type="i8" shape="32, 64, 3, 3" offset="1265232" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1050" name="Convert_363563" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1051" name="Constant_363564" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="1283664" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1052" name="__module.network.neck.out5.through.1.1.dense.0/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1053" name="__module.network.neck.out5.through.1.1.dense.0/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1054" name="__module.network.neck.out5.through.1.1.dense.0/aten::_convolution/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="1283792" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1055" name="__module.network.neck.out5.through.1.1.dense.0/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="863_1">
					<dim>1</dim>
					<dim>32</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1056" name="__module.network.neck.out5.through.1.1.dense.1/aten::hardtanh_/Clamp" type="Clamp" version="opset1">
			<data min="0" max="6" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="863,input.235">
					<dim>1</dim>
					<dim>32</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1057" name="__module.network.neck.out5.through.1.1.dense.1/aten::hardtanh_/Clamp/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1058" name="__module.network.neck.out5.through.1.1.dense.1/aten::hardtanh_/Clamp/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1059" name="__module.network.neck.out5.through.1.1.dense.1/aten::hardtanh_/Clamp/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1060" name="__module.network.neck.out5.through.1.1.dense.1/aten::hardtanh_/Clamp/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1061" name="__module.network.neck.out5.through.1.1.dense.1/aten::hardtanh_/Clamp/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1062" name="Constant_363566" type="Const" version="opset1">
			<data element_type="i8" shape="32, 1, 1, 3, 3" offset="1283920" size="288" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1063" name="Convert_363567" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1064" name="Constant_363568" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1, 1" offset="1284208" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1065" name="__module.network.neck.out5.through.1.1.depthwise.0/aten::_convolution/GroupConvolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1066" name="__module.network.neck.out5.through.1.1.depthwise.0/aten::_convolution/GroupConvolution" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1067" name="__module.network.neck.out5.through.1.1.depthwise.0/aten::_convolution/Reshape_1" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1" offset="1284336" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1068" name="__module.network.neck.out5.through.1.1.depthwise.0/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="872_1">
					<dim>1</dim>
					<dim>32</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1069" name="__module.network.neck.out5.through.1.1.depthwise.1/aten::hardtanh_/Clamp" type="Clamp" version="opset1">
			<data min="0" max="6" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="872,input.239">
					<dim>1</dim>
					<dim>32</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1070" name="__module.network.neck.out5.through.1.1.depthwise.1/aten::hardtanh_/Clamp/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1071" name="__module.network.neck.out5.through.1.1.depthwise.1/aten::hardtanh_/Clamp/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1072" name="__module.network.neck.out5.through.1.1.depthwise.1/aten::hardtanh_/Clamp/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1073" name="__module.network.neck.out5.through.1.1.depthwise.1/aten::hardtanh_/Clamp/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1074" name="__module.network.neck.out5.through.1.1.depthwise.1/aten::hardtanh_/Clamp/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1075" name="Constant_363570" type="Const" version="opset1">
			<data element_type="i8" shape="64, 256, 1, 1" offset="1284464" size="16384" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1076" name="Convert_363571" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1077" name="Constant_363572" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="1300848" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1078" name="__module.network.neck.out5.around.0/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1079" name="__module.network.neck.out5.around.0/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1080" name="__module.network.neck.out5.around.0/aten::_convolution/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1" offset="1301104" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1081" name="__module.network.neck.out5.around.0/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="881_1">
					<dim>1</dim>
					<dim>64</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1082" name="__module.network.neck.out5.around.1/aten::hardtanh_/Clamp" type="Clamp" version="opset1">
			<data min="0" max="6" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="881,input.241">
					<dim>1</dim>
					<dim>64</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1083" name="__module.network.neck.out5.around.1/aten::hardtanh_/Clamp/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1084" name="__module.network.neck.out5.around.1/aten::hardtanh_/Clamp/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1085" name="__module.network.neck.out5.around.1/aten::hardtanh_/Clamp/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1086" name="__module.network.neck.out5.around.1/aten::hardtanh_/Clamp/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1087" name="__module.network.neck.out5.around.1/aten::hardtanh_/Clamp/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1088" name="__module.network.neck.out5/aten::cat/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="884,input.243">
					<dim>1</dim>
					<dim>128</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1089" name="Constant_363574" type="Const" version="opset1">
			<data element_type="i8" shape="128, 128, 1, 1" offset="1301360" size="16384" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1090" name="Convert_363575" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1091" name="Constant_363576" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="1317744" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1092" name="__module.network.neck.out5.fuse.0/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1093" name="__module.network.neck.out5.fuse.0/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1094" name="__module.network.neck.out5.fuse.0/aten::_convolution/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1" offset="1318256" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1095" name="__module.network.neck.out5.fuse.0/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="892_1">
					<dim>1</dim>
					<dim>128</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1096" name="__module.network.neck.out5.fuse.1/aten::hardtanh_/Clamp" type="Clamp" version="opset1">
			<data min="0" max="6" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="892,input.245">
					<dim>1</dim>
					<dim>128</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1097" name="__module.network.neck.out5.fuse.1/aten::hardtanh_/Clamp/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1098" name="__module.network.neck.out5.fuse.1/aten::hardtanh_/Clamp/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1318768" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1099" name="__module.network.neck.out5.fuse.1/aten::hardtanh_/Clamp/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1100" name="__module.network.neck.out5.fuse.1/aten::hardtanh_/Clamp/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1318768" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="1101" name="__module.network.neck.out5.fuse.1/aten::hardtanh_/Clamp/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1102" name="Constant_363578" type="Const" version="opset1">
			<data element_type="i8" shape="17, 128, 1, 1" offset="1318772" size="2176" />
			<output>
				<port id="0" precision="I8">
					<dim>17</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1103" name="Convert_363579" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>17</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>17</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1104" name="Constant_363580" type="Const" version="opset1">
			<data element_type="f32" shape="17, 1, 1, 1" offset="1320948" size="68" />
			<output>
				<port id="0" precision="FP32">
					<dim>17</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1105" name="__module.network.heads.2/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>17</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>17</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>17</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1106" name="__module.network.heads.2/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>17</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>17</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1107" name="__module.network.heads.2/aten::_convolution/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 17, 1, 1" offset="1321016" size="68" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>17</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="1108" name="__module.network.heads.2/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>17</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>17</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="920">
					<dim>1</dim>
					<dim>17</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="1109" name="Constant_15813" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1321088" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1110" name="__module.network/aten::flatten/Reshape_2" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>17</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="921">
					<dim>1</dim>
					<dim>17</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="1111" name="__module.network/aten::cat/Concat" type="Concat" version="opset1">
			<data axis="2" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>17</dim>
					<dim>1024</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>17</dim>
					<dim>256</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>17</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>17</dim>
					<dim>1344</dim>
				</port>
			</output>
		</layer>
		<layer id="1112" name="Result_5130" type="Result" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>17</dim>
					<dim>1344</dim>
				</port>
			</input>
		</layer>
	</layers>
	<edges>
		<edge from-layer="0" from-port="0" to-layer="1" to-port="0" />
		<edge from-layer="1" from-port="1" to-layer="6" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="6" to-port="1" />
		<edge from-layer="3" from-port="0" to-layer="6" to-port="2" />
		<edge from-layer="4" from-port="0" to-layer="6" to-port="3" />
		<edge from-layer="5" from-port="0" to-layer="6" to-port="4" />
		<edge from-layer="6" from-port="5" to-layer="8" to-port="0" />
		<edge from-layer="7" from-port="0" to-layer="8" to-port="1" />
		<edge from-layer="8" from-port="2" to-layer="13" to-port="0" />
		<edge from-layer="9" from-port="0" to-layer="10" to-port="0" />
		<edge from-layer="10" from-port="1" to-layer="12" to-port="0" />
		<edge from-layer="11" from-port="0" to-layer="12" to-port="1" />
		<edge from-layer="12" from-port="2" to-layer="13" to-port="1" />
		<edge from-layer="13" from-port="2" to-layer="15" to-port="0" />
		<edge from-layer="14" from-port="0" to-layer="15" to-port="1" />
		<edge from-layer="15" from-port="2" to-layer="16" to-port="0" />
		<edge from-layer="16" from-port="1" to-layer="21" to-port="0" />
		<edge from-layer="17" from-port="0" to-layer="21" to-port="1" />
		<edge from-layer="18" from-port="0" to-layer="21" to-port="2" />
		<edge from-layer="19" from-port="0" to-layer="21" to-port="3" />
		<edge from-layer="20" from-port="0" to-layer="21" to-port="4" />
		<edge from-layer="21" from-port="5" to-layer="26" to-port="0" />
		<edge from-layer="22" from-port="0" to-layer="23" to-port="0" />
		<edge from-layer="23" from-port="1" to-layer="25" to-port="0" />
		<edge from-layer="24" from-port="0" to-layer="25" to-port="1" />
		<edge from-layer="25" from-port="2" to-layer="26" to-port="1" />
		<edge from-layer="26" from-port="2" to-layer="28" to-port="0" />
		<edge from-layer="27" from-port="0" to-layer="28" to-port="1" />
		<edge from-layer="28" from-port="2" to-layer="29" to-port="0" />
		<edge from-layer="29" from-port="1" to-layer="34" to-port="0" />
		<edge from-layer="30" from-port="0" to-layer="34" to-port="1" />
		<edge from-layer="31" from-port="0" to-layer="34" to-port="2" />
		<edge from-layer="32" from-port="0" to-layer="34" to-port="3" />
		<edge from-layer="33" from-port="0" to-layer="34" to-port="4" />
		<edge from-layer="34" from-port="5" to-layer="39" to-port="0" />
		<edge from-layer="35" from-port="0" to-layer="36" to-port="0" />
		<edge from-layer="36" from-port="1" to-layer="38" to-port="0" />
		<edge from-layer="37" from-port="0" to-layer="38" to-port="1" />
		<edge from-layer="38" from-port="2" to-layer="39" to-port="1" />
		<edge from-layer="39" from-port="2" to-layer="41" to-port="0" />
		<edge from-layer="40" from-port="0" to-layer="41" to-port="1" />
		<edge from-layer="41" from-port="2" to-layer="42" to-port="0" />
		<edge from-layer="42" from-port="1" to-layer="47" to-port="0" />
		<edge from-layer="43" from-port="0" to-layer="47" to-port="1" />
		<edge from-layer="44" from-port="0" to-layer="47" to-port="2" />
		<edge from-layer="45" from-port="0" to-layer="47" to-port="3" />
		<edge from-layer="46" from-port="0" to-layer="47" to-port="4" />
		<edge from-layer="47" from-port="5" to-layer="52" to-port="0" />
		<edge from-layer="47" from-port="5" to-layer="129" to-port="0" />
		<edge from-layer="48" from-port="0" to-layer="49" to-port="0" />
		<edge from-layer="49" from-port="1" to-layer="51" to-port="0" />
		<edge from-layer="50" from-port="0" to-layer="51" to-port="1" />
		<edge from-layer="51" from-port="2" to-layer="52" to-port="1" />
		<edge from-layer="52" from-port="2" to-layer="54" to-port="0" />
		<edge from-layer="53" from-port="0" to-layer="54" to-port="1" />
		<edge from-layer="54" from-port="2" to-layer="55" to-port="0" />
		<edge from-layer="55" from-port="1" to-layer="60" to-port="0" />
		<edge from-layer="56" from-port="0" to-layer="60" to-port="1" />
		<edge from-layer="57" from-port="0" to-layer="60" to-port="2" />
		<edge from-layer="58" from-port="0" to-layer="60" to-port="3" />
		<edge from-layer="59" from-port="0" to-layer="60" to-port="4" />
		<edge from-layer="60" from-port="5" to-layer="87" to-port="0" />
		<edge from-layer="60" from-port="5" to-layer="65" to-port="0" />
		<edge from-layer="61" from-port="0" to-layer="62" to-port="0" />
		<edge from-layer="62" from-port="1" to-layer="64" to-port="0" />
		<edge from-layer="63" from-port="0" to-layer="64" to-port="1" />
		<edge from-layer="64" from-port="2" to-layer="65" to-port="1" />
		<edge from-layer="65" from-port="2" to-layer="67" to-port="0" />
		<edge from-layer="66" from-port="0" to-layer="67" to-port="1" />
		<edge from-layer="67" from-port="2" to-layer="68" to-port="0" />
		<edge from-layer="68" from-port="1" to-layer="73" to-port="0" />
		<edge from-layer="69" from-port="0" to-layer="73" to-port="1" />
		<edge from-layer="70" from-port="0" to-layer="73" to-port="2" />
		<edge from-layer="71" from-port="0" to-layer="73" to-port="3" />
		<edge from-layer="72" from-port="0" to-layer="73" to-port="4" />
		<edge from-layer="73" from-port="5" to-layer="78" to-port="0" />
		<edge from-layer="74" from-port="0" to-layer="75" to-port="0" />
		<edge from-layer="75" from-port="1" to-layer="77" to-port="0" />
		<edge from-layer="76" from-port="0" to-layer="77" to-port="1" />
		<edge from-layer="77" from-port="2" to-layer="78" to-port="1" />
		<edge from-layer="78" from-port="2" to-layer="80" to-port="0" />
		<edge from-layer="79" from-port="0" to-layer="80" to-port="1" />
		<edge from-layer="80" from-port="2" to-layer="81" to-port="0" />
		<edge from-layer="81" from-port="1" to-layer="86" to-port="0" />
		<edge from-layer="82" from-port="0" to-layer="86" to-port="1" />
		<edge from-layer="83" from-port="0" to-layer="86" to-port="2" />
		<edge from-layer="84" from-port="0" to-layer="86" to-port="3" />
		<edge from-layer="85" from-port="0" to-layer="86" to-port="4" />
		<edge from-layer="86" from-port="5" to-layer="87" to-port="1" />
		<edge from-layer="87" from-port="2" to-layer="92" to-port="0" />
		<edge from-layer="88" from-port="0" to-layer="92" to-port="1" />
		<edge from-layer="89" from-port="0" to-layer="92" to-port="2" />
		<edge from-layer="90" from-port="0" to-layer="92" to-port="3" />
		<edge from-layer="91" from-port="0" to-layer="92" to-port="4" />
		<edge from-layer="92" from-port="5" to-layer="119" to-port="0" />
		<edge from-layer="92" from-port="5" to-layer="97" to-port="0" />
		<edge from-layer="93" from-port="0" to-layer="94" to-port="0" />
		<edge from-layer="94" from-port="1" to-layer="96" to-port="0" />
		<edge from-layer="95" from-port="0" to-layer="96" to-port="1" />
		<edge from-layer="96" from-port="2" to-layer="97" to-port="1" />
		<edge from-layer="97" from-port="2" to-layer="99" to-port="0" />
		<edge from-layer="98" from-port="0" to-layer="99" to-port="1" />
		<edge from-layer="99" from-port="2" to-layer="100" to-port="0" />
		<edge from-layer="100" from-port="1" to-layer="105" to-port="0" />
		<edge from-layer="101" from-port="0" to-layer="105" to-port="1" />
		<edge from-layer="102" from-port="0" to-layer="105" to-port="2" />
		<edge from-layer="103" from-port="0" to-layer="105" to-port="3" />
		<edge from-layer="104" from-port="0" to-layer="105" to-port="4" />
		<edge from-layer="105" from-port="5" to-layer="110" to-port="0" />
		<edge from-layer="106" from-port="0" to-layer="107" to-port="0" />
		<edge from-layer="107" from-port="1" to-layer="109" to-port="0" />
		<edge from-layer="108" from-port="0" to-layer="109" to-port="1" />
		<edge from-layer="109" from-port="2" to-layer="110" to-port="1" />
		<edge from-layer="110" from-port="2" to-layer="112" to-port="0" />
		<edge from-layer="111" from-port="0" to-layer="112" to-port="1" />
		<edge from-layer="112" from-port="2" to-layer="113" to-port="0" />
		<edge from-layer="113" from-port="1" to-layer="118" to-port="0" />
		<edge from-layer="114" from-port="0" to-layer="118" to-port="1" />
		<edge from-layer="115" from-port="0" to-layer="118" to-port="2" />
		<edge from-layer="116" from-port="0" to-layer="118" to-port="3" />
		<edge from-layer="117" from-port="0" to-layer="118" to-port="4" />
		<edge from-layer="118" from-port="5" to-layer="119" to-port="1" />
		<edge from-layer="119" from-port="2" to-layer="124" to-port="0" />
		<edge from-layer="120" from-port="0" to-layer="124" to-port="1" />
		<edge from-layer="121" from-port="0" to-layer="124" to-port="2" />
		<edge from-layer="122" from-port="0" to-layer="124" to-port="3" />
		<edge from-layer="123" from-port="0" to-layer="124" to-port="4" />
		<edge from-layer="124" from-port="5" to-layer="138" to-port="0" />
		<edge from-layer="125" from-port="0" to-layer="126" to-port="0" />
		<edge from-layer="126" from-port="1" to-layer="128" to-port="0" />
		<edge from-layer="127" from-port="0" to-layer="128" to-port="1" />
		<edge from-layer="128" from-port="2" to-layer="129" to-port="1" />
		<edge from-layer="129" from-port="2" to-layer="131" to-port="0" />
		<edge from-layer="130" from-port="0" to-layer="131" to-port="1" />
		<edge from-layer="131" from-port="2" to-layer="132" to-port="0" />
		<edge from-layer="132" from-port="1" to-layer="137" to-port="0" />
		<edge from-layer="133" from-port="0" to-layer="137" to-port="1" />
		<edge from-layer="134" from-port="0" to-layer="137" to-port="2" />
		<edge from-layer="135" from-port="0" to-layer="137" to-port="3" />
		<edge from-layer="136" from-port="0" to-layer="137" to-port="4" />
		<edge from-layer="137" from-port="5" to-layer="138" to-port="1" />
		<edge from-layer="138" from-port="2" to-layer="143" to-port="0" />
		<edge from-layer="139" from-port="0" to-layer="140" to-port="0" />
		<edge from-layer="140" from-port="1" to-layer="142" to-port="0" />
		<edge from-layer="141" from-port="0" to-layer="142" to-port="1" />
		<edge from-layer="142" from-port="2" to-layer="143" to-port="1" />
		<edge from-layer="143" from-port="2" to-layer="145" to-port="0" />
		<edge from-layer="144" from-port="0" to-layer="145" to-port="1" />
		<edge from-layer="145" from-port="2" to-layer="146" to-port="0" />
		<edge from-layer="146" from-port="1" to-layer="151" to-port="0" />
		<edge from-layer="147" from-port="0" to-layer="151" to-port="1" />
		<edge from-layer="148" from-port="0" to-layer="151" to-port="2" />
		<edge from-layer="149" from-port="0" to-layer="151" to-port="3" />
		<edge from-layer="150" from-port="0" to-layer="151" to-port="4" />
		<edge from-layer="151" from-port="5" to-layer="156" to-port="0" />
		<edge from-layer="151" from-port="5" to-layer="816" to-port="1" />
		<edge from-layer="152" from-port="0" to-layer="153" to-port="0" />
		<edge from-layer="153" from-port="1" to-layer="155" to-port="0" />
		<edge from-layer="154" from-port="0" to-layer="155" to-port="1" />
		<edge from-layer="155" from-port="2" to-layer="156" to-port="1" />
		<edge from-layer="156" from-port="2" to-layer="158" to-port="0" />
		<edge from-layer="157" from-port="0" to-layer="158" to-port="1" />
		<edge from-layer="158" from-port="2" to-layer="159" to-port="0" />
		<edge from-layer="159" from-port="1" to-layer="164" to-port="0" />
		<edge from-layer="160" from-port="0" to-layer="164" to-port="1" />
		<edge from-layer="161" from-port="0" to-layer="164" to-port="2" />
		<edge from-layer="162" from-port="0" to-layer="164" to-port="3" />
		<edge from-layer="163" from-port="0" to-layer="164" to-port="4" />
		<edge from-layer="164" from-port="5" to-layer="169" to-port="0" />
		<edge from-layer="164" from-port="5" to-layer="246" to-port="0" />
		<edge from-layer="165" from-port="0" to-layer="166" to-port="0" />
		<edge from-layer="166" from-port="1" to-layer="168" to-port="0" />
		<edge from-layer="167" from-port="0" to-layer="168" to-port="1" />
		<edge from-layer="168" from-port="2" to-layer="169" to-port="1" />
		<edge from-layer="169" from-port="2" to-layer="171" to-port="0" />
		<edge from-layer="170" from-port="0" to-layer="171" to-port="1" />
		<edge from-layer="171" from-port="2" to-layer="172" to-port="0" />
		<edge from-layer="172" from-port="1" to-layer="177" to-port="0" />
		<edge from-layer="173" from-port="0" to-layer="177" to-port="1" />
		<edge from-layer="174" from-port="0" to-layer="177" to-port="2" />
		<edge from-layer="175" from-port="0" to-layer="177" to-port="3" />
		<edge from-layer="176" from-port="0" to-layer="177" to-port="4" />
		<edge from-layer="177" from-port="5" to-layer="204" to-port="0" />
		<edge from-layer="177" from-port="5" to-layer="182" to-port="0" />
		<edge from-layer="178" from-port="0" to-layer="179" to-port="0" />
		<edge from-layer="179" from-port="1" to-layer="181" to-port="0" />
		<edge from-layer="180" from-port="0" to-layer="181" to-port="1" />
		<edge from-layer="181" from-port="2" to-layer="182" to-port="1" />
		<edge from-layer="182" from-port="2" to-layer="184" to-port="0" />
		<edge from-layer="183" from-port="0" to-layer="184" to-port="1" />
		<edge from-layer="184" from-port="2" to-layer="185" to-port="0" />
		<edge from-layer="185" from-port="1" to-layer="190" to-port="0" />
		<edge from-layer="186" from-port="0" to-layer="190" to-port="1" />
		<edge from-layer="187" from-port="0" to-layer="190" to-port="2" />
		<edge from-layer="188" from-port="0" to-layer="190" to-port="3" />
		<edge from-layer="189" from-port="0" to-layer="190" to-port="4" />
		<edge from-layer="190" from-port="5" to-layer="195" to-port="0" />
		<edge from-layer="191" from-port="0" to-layer="192" to-port="0" />
		<edge from-layer="192" from-port="1" to-layer="194" to-port="0" />
		<edge from-layer="193" from-port="0" to-layer="194" to-port="1" />
		<edge from-layer="194" from-port="2" to-layer="195" to-port="1" />
		<edge from-layer="195" from-port="2" to-layer="197" to-port="0" />
		<edge from-layer="196" from-port="0" to-layer="197" to-port="1" />
		<edge from-layer="197" from-port="2" to-layer="198" to-port="0" />
		<edge from-layer="198" from-port="1" to-layer="203" to-port="0" />
		<edge from-layer="199" from-port="0" to-layer="203" to-port="1" />
		<edge from-layer="200" from-port="0" to-layer="203" to-port="2" />
		<edge from-layer="201" from-port="0" to-layer="203" to-port="3" />
		<edge from-layer="202" from-port="0" to-layer="203" to-port="4" />
		<edge from-layer="203" from-port="5" to-layer="204" to-port="1" />
		<edge from-layer="204" from-port="2" to-layer="209" to-port="0" />
		<edge from-layer="205" from-port="0" to-layer="209" to-port="1" />
		<edge from-layer="206" from-port="0" to-layer="209" to-port="2" />
		<edge from-layer="207" from-port="0" to-layer="209" to-port="3" />
		<edge from-layer="208" from-port="0" to-layer="209" to-port="4" />
		<edge from-layer="209" from-port="5" to-layer="214" to-port="0" />
		<edge from-layer="209" from-port="5" to-layer="236" to-port="0" />
		<edge from-layer="210" from-port="0" to-layer="211" to-port="0" />
		<edge from-layer="211" from-port="1" to-layer="213" to-port="0" />
		<edge from-layer="212" from-port="0" to-layer="213" to-port="1" />
		<edge from-layer="213" from-port="2" to-layer="214" to-port="1" />
		<edge from-layer="214" from-port="2" to-layer="216" to-port="0" />
		<edge from-layer="215" from-port="0" to-layer="216" to-port="1" />
		<edge from-layer="216" from-port="2" to-layer="217" to-port="0" />
		<edge from-layer="217" from-port="1" to-layer="222" to-port="0" />
		<edge from-layer="218" from-port="0" to-layer="222" to-port="1" />
		<edge from-layer="219" from-port="0" to-layer="222" to-port="2" />
		<edge from-layer="220" from-port="0" to-layer="222" to-port="3" />
		<edge from-layer="221" from-port="0" to-layer="222" to-port="4" />
		<edge from-layer="222" from-port="5" to-layer="227" to-port="0" />
		<edge from-layer="223" from-port="0" to-layer="224" to-port="0" />
		<edge from-layer="224" from-port="1" to-layer="226" to-port="0" />
		<edge from-layer="225" from-port="0" to-layer="226" to-port="1" />
		<edge from-layer="226" from-port="2" to-layer="227" to-port="1" />
		<edge from-layer="227" from-port="2" to-layer="229" to-port="0" />
		<edge from-layer="228" from-port="0" to-layer="229" to-port="1" />
		<edge from-layer="229" from-port="2" to-layer="230" to-port="0" />
		<edge from-layer="230" from-port="1" to-layer="235" to-port="0" />
		<edge from-layer="231" from-port="0" to-layer="235" to-port="1" />
		<edge from-layer="232" from-port="0" to-layer="235" to-port="2" />
		<edge from-layer="233" from-port="0" to-layer="235" to-port="3" />
		<edge from-layer="234" from-port="0" to-layer="235" to-port="4" />
		<edge from-layer="235" from-port="5" to-layer="236" to-port="1" />
		<edge from-layer="236" from-port="2" to-layer="241" to-port="0" />
		<edge from-layer="237" from-port="0" to-layer="241" to-port="1" />
		<edge from-layer="238" from-port="0" to-layer="241" to-port="2" />
		<edge from-layer="239" from-port="0" to-layer="241" to-port="3" />
		<edge from-layer="240" from-port="0" to-layer="241" to-port="4" />
		<edge from-layer="241" from-port="5" to-layer="255" to-port="0" />
		<edge from-layer="242" from-port="0" to-layer="243" to-port="0" />
		<edge from-layer="243" from-port="1" to-layer="245" to-port="0" />
		<edge from-layer="244" from-port="0" to-layer="245" to-port="1" />
		<edge from-layer="245" from-port="2" to-layer="246" to-port="1" />
		<edge from-layer="246" from-port="2" to-layer="248" to-port="0" />
		<edge from-layer="247" from-port="0" to-layer="248" to-port="1" />
		<edge from-layer="248" from-port="2" to-layer="249" to-port="0" />
		<edge from-layer="249" from-port="1" to-layer="254" to-port="0" />
		<edge from-layer="250" from-port="0" to-layer="254" to-port="1" />
		<edge from-layer="251" from-port="0" to-layer="254" to-port="2" />
		<edge from-layer="252" from-port="0" to-layer="254" to-port="3" />
		<edge from-layer="253" from-port="0" to-layer="254" to-port="4" />
		<edge from-layer="254" from-port="5" to-layer="255" to-port="1" />
		<edge from-layer="255" from-port="2" to-layer="260" to-port="0" />
		<edge from-layer="256" from-port="0" to-layer="257" to-port="0" />
		<edge from-layer="257" from-port="1" to-layer="259" to-port="0" />
		<edge from-layer="258" from-port="0" to-layer="259" to-port="1" />
		<edge from-layer="259" from-port="2" to-layer="260" to-port="1" />
		<edge from-layer="260" from-port="2" to-layer="262" to-port="0" />
		<edge from-layer="261" from-port="0" to-layer="262" to-port="1" />
		<edge from-layer="262" from-port="2" to-layer="263" to-port="0" />
		<edge from-layer="263" from-port="1" to-layer="268" to-port="0" />
		<edge from-layer="264" from-port="0" to-layer="268" to-port="1" />
		<edge from-layer="265" from-port="0" to-layer="268" to-port="2" />
		<edge from-layer="266" from-port="0" to-layer="268" to-port="3" />
		<edge from-layer="267" from-port="0" to-layer="268" to-port="4" />
		<edge from-layer="268" from-port="5" to-layer="918" to-port="2" />
		<edge from-layer="268" from-port="5" to-layer="273" to-port="0" />
		<edge from-layer="268" from-port="5" to-layer="671" to-port="1" />
		<edge from-layer="269" from-port="0" to-layer="270" to-port="0" />
		<edge from-layer="270" from-port="1" to-layer="272" to-port="0" />
		<edge from-layer="271" from-port="0" to-layer="272" to-port="1" />
		<edge from-layer="272" from-port="2" to-layer="273" to-port="1" />
		<edge from-layer="273" from-port="2" to-layer="275" to-port="0" />
		<edge from-layer="274" from-port="0" to-layer="275" to-port="1" />
		<edge from-layer="275" from-port="2" to-layer="276" to-port="0" />
		<edge from-layer="276" from-port="1" to-layer="281" to-port="0" />
		<edge from-layer="277" from-port="0" to-layer="281" to-port="1" />
		<edge from-layer="278" from-port="0" to-layer="281" to-port="2" />
		<edge from-layer="279" from-port="0" to-layer="281" to-port="3" />
		<edge from-layer="280" from-port="0" to-layer="281" to-port="4" />
		<edge from-layer="281" from-port="5" to-layer="584" to-port="0" />
		<edge from-layer="281" from-port="5" to-layer="286" to-port="0" />
		<edge from-layer="282" from-port="0" to-layer="283" to-port="0" />
		<edge from-layer="283" from-port="1" to-layer="285" to-port="0" />
		<edge from-layer="284" from-port="0" to-layer="285" to-port="1" />
		<edge from-layer="285" from-port="2" to-layer="286" to-port="1" />
		<edge from-layer="286" from-port="2" to-layer="288" to-port="0" />
		<edge from-layer="287" from-port="0" to-layer="288" to-port="1" />
		<edge from-layer="288" from-port="2" to-layer="289" to-port="0" />
		<edge from-layer="289" from-port="1" to-layer="294" to-port="0" />
		<edge from-layer="290" from-port="0" to-layer="294" to-port="1" />
		<edge from-layer="291" from-port="0" to-layer="294" to-port="2" />
		<edge from-layer="292" from-port="0" to-layer="294" to-port="3" />
		<edge from-layer="293" from-port="0" to-layer="294" to-port="4" />
		<edge from-layer="294" from-port="5" to-layer="299" to-port="0" />
		<edge from-layer="295" from-port="0" to-layer="296" to-port="0" />
		<edge from-layer="296" from-port="1" to-layer="298" to-port="0" />
		<edge from-layer="297" from-port="0" to-layer="298" to-port="1" />
		<edge from-layer="298" from-port="2" to-layer="299" to-port="1" />
		<edge from-layer="299" from-port="2" to-layer="304" to-port="0" />
		<edge from-layer="300" from-port="0" to-layer="304" to-port="1" />
		<edge from-layer="301" from-port="0" to-layer="304" to-port="2" />
		<edge from-layer="302" from-port="0" to-layer="304" to-port="3" />
		<edge from-layer="303" from-port="0" to-layer="304" to-port="4" />
		<edge from-layer="304" from-port="5" to-layer="306" to-port="0" />
		<edge from-layer="304" from-port="5" to-layer="570" to-port="0" />
		<edge from-layer="305" from-port="0" to-layer="306" to-port="1" />
		<edge from-layer="306" from-port="2" to-layer="308" to-port="0" />
		<edge from-layer="307" from-port="0" to-layer="308" to-port="1" />
		<edge from-layer="308" from-port="2" to-layer="310" to-port="0" />
		<edge from-layer="309" from-port="0" to-layer="310" to-port="1" />
		<edge from-layer="310" from-port="2" to-layer="378" to-port="0" />
		<edge from-layer="310" from-port="2" to-layer="312" to-port="0" />
		<edge from-layer="311" from-port="0" to-layer="312" to-port="1" />
		<edge from-layer="312" from-port="2" to-layer="314" to-port="0" />
		<edge from-layer="313" from-port="0" to-layer="314" to-port="1" />
		<edge from-layer="314" from-port="2" to-layer="316" to-port="0" />
		<edge from-layer="315" from-port="0" to-layer="316" to-port="1" />
		<edge from-layer="316" from-port="2" to-layer="321" to-port="0" />
		<edge from-layer="317" from-port="0" to-layer="321" to-port="1" />
		<edge from-layer="318" from-port="0" to-layer="321" to-port="2" />
		<edge from-layer="319" from-port="0" to-layer="321" to-port="3" />
		<edge from-layer="320" from-port="0" to-layer="321" to-port="4" />
		<edge from-layer="321" from-port="5" to-layer="326" to-port="0" />
		<edge from-layer="322" from-port="0" to-layer="323" to-port="0" />
		<edge from-layer="323" from-port="1" to-layer="325" to-port="0" />
		<edge from-layer="324" from-port="0" to-layer="325" to-port="1" />
		<edge from-layer="325" from-port="2" to-layer="326" to-port="1" />
		<edge from-layer="326" from-port="2" to-layer="328" to-port="0" />
		<edge from-layer="327" from-port="0" to-layer="328" to-port="1" />
		<edge from-layer="328" from-port="2" to-layer="330" to-port="0" />
		<edge from-layer="329" from-port="0" to-layer="330" to-port="1" />
		<edge from-layer="330" from-port="2" to-layer="332" to-port="0" />
		<edge from-layer="331" from-port="0" to-layer="332" to-port="1" />
		<edge from-layer="332" from-port="2" to-layer="334" to-port="0" />
		<edge from-layer="333" from-port="0" to-layer="347" to-port="1" />
		<edge from-layer="333" from-port="0" to-layer="448" to-port="1" />
		<edge from-layer="333" from-port="0" to-layer="346" to-port="1" />
		<edge from-layer="333" from-port="0" to-layer="461" to-port="1" />
		<edge from-layer="333" from-port="0" to-layer="460" to-port="1" />
		<edge from-layer="333" from-port="0" to-layer="454" to-port="1" />
		<edge from-layer="333" from-port="0" to-layer="340" to-port="1" />
		<edge from-layer="333" from-port="0" to-layer="334" to-port="1" />
		<edge from-layer="334" from-port="3" to-layer="345" to-port="0" />
		<edge from-layer="334" from-port="4" to-layer="347" to-port="0" />
		<edge from-layer="334" from-port="2" to-layer="339" to-port="0" />
		<edge from-layer="335" from-port="0" to-layer="339" to-port="1" />
		<edge from-layer="336" from-port="0" to-layer="339" to-port="2" />
		<edge from-layer="337" from-port="0" to-layer="339" to-port="3" />
		<edge from-layer="338" from-port="0" to-layer="339" to-port="4" />
		<edge from-layer="339" from-port="5" to-layer="340" to-port="0" />
		<edge from-layer="340" from-port="2" to-layer="349" to-port="0" />
		<edge from-layer="340" from-port="2" to-layer="356" to-port="0" />
		<edge from-layer="341" from-port="0" to-layer="345" to-port="1" />
		<edge from-layer="342" from-port="0" to-layer="345" to-port="2" />
		<edge from-layer="343" from-port="0" to-layer="345" to-port="3" />
		<edge from-layer="344" from-port="0" to-layer="345" to-port="4" />
		<edge from-layer="345" from-port="5" to-layer="346" to-port="0" />
		<edge from-layer="346" from-port="2" to-layer="356" to-port="1" />
		<edge from-layer="347" from-port="2" to-layer="356" to-port="2" />
		<edge from-layer="348" from-port="0" to-layer="356" to-port="3" />
		<edge from-layer="349" from-port="1" to-layer="352" to-port="0" />
		<edge from-layer="350" from-port="0" to-layer="352" to-port="1" />
		<edge from-layer="350" from-port="0" to-layer="465" to-port="1" />
		<edge from-layer="351" from-port="0" to-layer="352" to-port="2" />
		<edge from-layer="352" from-port="3" to-layer="353" to-port="0" />
		<edge from-layer="353" from-port="1" to-layer="355" to-port="0" />
		<edge from-layer="354" from-port="0" to-layer="467" to-port="1" />
		<edge from-layer="354" from-port="0" to-layer="355" to-port="1" />
		<edge from-layer="355" from-port="2" to-layer="356" to-port="4" />
		<edge from-layer="356" from-port="5" to-layer="361" to-port="0" />
		<edge from-layer="357" from-port="0" to-layer="361" to-port="1" />
		<edge from-layer="358" from-port="0" to-layer="361" to-port="2" />
		<edge from-layer="359" from-port="0" to-layer="361" to-port="3" />
		<edge from-layer="360" from-port="0" to-layer="361" to-port="4" />
		<edge from-layer="361" from-port="5" to-layer="363" to-port="0" />
		<edge from-layer="362" from-port="0" to-layer="363" to-port="1" />
		<edge from-layer="363" from-port="2" to-layer="365" to-port="0" />
		<edge from-layer="364" from-port="0" to-layer="365" to-port="1" />
		<edge from-layer="365" from-port="2" to-layer="370" to-port="0" />
		<edge from-layer="366" from-port="0" to-layer="367" to-port="0" />
		<edge from-layer="367" from-port="1" to-layer="369" to-port="0" />
		<edge from-layer="368" from-port="0" to-layer="369" to-port="1" />
		<edge from-layer="369" from-port="2" to-layer="370" to-port="1" />
		<edge from-layer="370" from-port="2" to-layer="372" to-port="0" />
		<edge from-layer="371" from-port="0" to-layer="372" to-port="1" />
		<edge from-layer="372" from-port="2" to-layer="377" to-port="0" />
		<edge from-layer="373" from-port="0" to-layer="377" to-port="1" />
		<edge from-layer="374" from-port="0" to-layer="377" to-port="2" />
		<edge from-layer="375" from-port="0" to-layer="377" to-port="3" />
		<edge from-layer="376" from-port="0" to-layer="377" to-port="4" />
		<edge from-layer="377" from-port="5" to-layer="378" to-port="1" />
		<edge from-layer="378" from-port="2" to-layer="383" to-port="0" />
		<edge from-layer="379" from-port="0" to-layer="383" to-port="1" />
		<edge from-layer="380" from-port="0" to-layer="383" to-port="2" />
		<edge from-layer="381" from-port="0" to-layer="383" to-port="3" />
		<edge from-layer="382" from-port="0" to-layer="383" to-port="4" />
		<edge from-layer="383" from-port="5" to-layer="420" to-port="0" />
		<edge from-layer="383" from-port="5" to-layer="385" to-port="0" />
		<edge from-layer="384" from-port="0" to-layer="385" to-port="1" />
		<edge from-layer="385" from-port="2" to-layer="387" to-port="0" />
		<edge from-layer="386" from-port="0" to-layer="387" to-port="1" />
		<edge from-layer="387" from-port="2" to-layer="389" to-port="0" />
		<edge from-layer="388" from-port="0" to-layer="389" to-port="1" />
		<edge from-layer="389" from-port="2" to-layer="394" to-port="0" />
		<edge from-layer="390" from-port="0" to-layer="394" to-port="1" />
		<edge from-layer="391" from-port="0" to-layer="394" to-port="2" />
		<edge from-layer="392" from-port="0" to-layer="394" to-port="3" />
		<edge from-layer="393" from-port="0" to-layer="394" to-port="4" />
		<edge from-layer="394" from-port="5" to-layer="399" to-port="0" />
		<edge from-layer="395" from-port="0" to-layer="396" to-port="0" />
		<edge from-layer="396" from-port="1" to-layer="398" to-port="0" />
		<edge from-layer="397" from-port="0" to-layer="398" to-port="1" />
		<edge from-layer="398" from-port="2" to-layer="399" to-port="1" />
		<edge from-layer="399" from-port="2" to-layer="401" to-port="0" />
		<edge from-layer="400" from-port="0" to-layer="401" to-port="1" />
		<edge from-layer="401" from-port="2" to-layer="402" to-port="0" />
		<edge from-layer="402" from-port="1" to-layer="407" to-port="0" />
		<edge from-layer="403" from-port="0" to-layer="407" to-port="1" />
		<edge from-layer="404" from-port="0" to-layer="407" to-port="2" />
		<edge from-layer="405" from-port="0" to-layer="407" to-port="3" />
		<edge from-layer="406" from-port="0" to-layer="407" to-port="4" />
		<edge from-layer="407" from-port="5" to-layer="412" to-port="0" />
		<edge from-layer="408" from-port="0" to-layer="409" to-port="0" />
		<edge from-layer="409" from-port="1" to-layer="411" to-port="0" />
		<edge from-layer="410" from-port="0" to-layer="411" to-port="1" />
		<edge from-layer="411" from-port="2" to-layer="412" to-port="1" />
		<edge from-layer="412" from-port="2" to-layer="414" to-port="0" />
		<edge from-layer="413" from-port="0" to-layer="414" to-port="1" />
		<edge from-layer="414" from-port="2" to-layer="419" to-port="0" />
		<edge from-layer="415" from-port="0" to-layer="419" to-port="1" />
		<edge from-layer="416" from-port="0" to-layer="419" to-port="2" />
		<edge from-layer="417" from-port="0" to-layer="419" to-port="3" />
		<edge from-layer="418" from-port="0" to-layer="419" to-port="4" />
		<edge from-layer="419" from-port="5" to-layer="420" to-port="1" />
		<edge from-layer="420" from-port="2" to-layer="425" to-port="0" />
		<edge from-layer="421" from-port="0" to-layer="425" to-port="1" />
		<edge from-layer="422" from-port="0" to-layer="425" to-port="2" />
		<edge from-layer="423" from-port="0" to-layer="425" to-port="3" />
		<edge from-layer="424" from-port="0" to-layer="425" to-port="4" />
		<edge from-layer="425" from-port="5" to-layer="490" to-port="0" />
		<edge from-layer="425" from-port="5" to-layer="427" to-port="0" />
		<edge from-layer="426" from-port="0" to-layer="427" to-port="1" />
		<edge from-layer="427" from-port="2" to-layer="429" to-port="0" />
		<edge from-layer="428" from-port="0" to-layer="429" to-port="1" />
		<edge from-layer="429" from-port="2" to-layer="431" to-port="0" />
		<edge from-layer="430" from-port="0" to-layer="431" to-port="1" />
		<edge from-layer="431" from-port="2" to-layer="436" to-port="0" />
		<edge from-layer="432" from-port="0" to-layer="436" to-port="1" />
		<edge from-layer="433" from-port="0" to-layer="436" to-port="2" />
		<edge from-layer="434" from-port="0" to-layer="436" to-port="3" />
		<edge from-layer="435" from-port="0" to-layer="436" to-port="4" />
		<edge from-layer="436" from-port="5" to-layer="441" to-port="0" />
		<edge from-layer="437" from-port="0" to-layer="438" to-port="0" />
		<edge from-layer="438" from-port="1" to-layer="440" to-port="0" />
		<edge from-layer="439" from-port="0" to-layer="440" to-port="1" />
		<edge from-layer="440" from-port="2" to-layer="441" to-port="1" />
		<edge from-layer="441" from-port="2" to-layer="443" to-port="0" />
		<edge from-layer="442" from-port="0" to-layer="443" to-port="1" />
		<edge from-layer="443" from-port="2" to-layer="445" to-port="0" />
		<edge from-layer="444" from-port="0" to-layer="445" to-port="1" />
		<edge from-layer="445" from-port="2" to-layer="447" to-port="0" />
		<edge from-layer="446" from-port="0" to-layer="447" to-port="1" />
		<edge from-layer="447" from-port="2" to-layer="448" to-port="0" />
		<edge from-layer="448" from-port="4" to-layer="461" to-port="0" />
		<edge from-layer="448" from-port="3" to-layer="459" to-port="0" />
		<edge from-layer="448" from-port="2" to-layer="453" to-port="0" />
		<edge from-layer="449" from-port="0" to-layer="453" to-port="1" />
		<edge from-layer="450" from-port="0" to-layer="453" to-port="2" />
		<edge from-layer="451" from-port="0" to-layer="453" to-port="3" />
		<edge from-layer="452" from-port="0" to-layer="453" to-port="4" />
		<edge from-layer="453" from-port="5" to-layer="454" to-port="0" />
		<edge from-layer="454" from-port="2" to-layer="463" to-port="0" />
		<edge from-layer="454" from-port="2" to-layer="468" to-port="0" />
		<edge from-layer="455" from-port="0" to-layer="459" to-port="1" />
		<edge from-layer="456" from-port="0" to-layer="459" to-port="2" />
		<edge from-layer="457" from-port="0" to-layer="459" to-port="3" />
		<edge from-layer="458" from-port="0" to-layer="459" to-port="4" />
		<edge from-layer="459" from-port="5" to-layer="460" to-port="0" />
		<edge from-layer="460" from-port="2" to-layer="468" to-port="1" />
		<edge from-layer="461" from-port="2" to-layer="468" to-port="2" />
		<edge from-layer="462" from-port="0" to-layer="468" to-port="3" />
		<edge from-layer="463" from-port="1" to-layer="465" to-port="0" />
		<edge from-layer="464" from-port="0" to-layer="465" to-port="2" />
		<edge from-layer="465" from-port="3" to-layer="466" to-port="0" />
		<edge from-layer="466" from-port="1" to-layer="467" to-port="0" />
		<edge from-layer="467" from-port="2" to-layer="468" to-port="4" />
		<edge from-layer="468" from-port="5" to-layer="473" to-port="0" />
		<edge from-layer="469" from-port="0" to-layer="473" to-port="1" />
		<edge from-layer="470" from-port="0" to-layer="473" to-port="2" />
		<edge from-layer="471" from-port="0" to-layer="473" to-port="3" />
		<edge from-layer="472" from-port="0" to-layer="473" to-port="4" />
		<edge from-layer="473" from-port="5" to-layer="475" to-port="0" />
		<edge from-layer="474" from-port="0" to-layer="475" to-port="1" />
		<edge from-layer="475" from-port="2" to-layer="477" to-port="0" />
		<edge from-layer="476" from-port="0" to-layer="477" to-port="1" />
		<edge from-layer="477" from-port="2" to-layer="482" to-port="0" />
		<edge from-layer="478" from-port="0" to-layer="479" to-port="0" />
		<edge from-layer="479" from-port="1" to-layer="481" to-port="0" />
		<edge from-layer="480" from-port="0" to-layer="481" to-port="1" />
		<edge from-layer="481" from-port="2" to-layer="482" to-port="1" />
		<edge from-layer="482" from-port="2" to-layer="484" to-port="0" />
		<edge from-layer="483" from-port="0" to-layer="484" to-port="1" />
		<edge from-layer="484" from-port="2" to-layer="489" to-port="0" />
		<edge from-layer="485" from-port="0" to-layer="489" to-port="1" />
		<edge from-layer="486" from-port="0" to-layer="489" to-port="2" />
		<edge from-layer="487" from-port="0" to-layer="489" to-port="3" />
		<edge from-layer="488" from-port="0" to-layer="489" to-port="4" />
		<edge from-layer="489" from-port="5" to-layer="490" to-port="1" />
		<edge from-layer="490" from-port="2" to-layer="495" to-port="0" />
		<edge from-layer="491" from-port="0" to-layer="495" to-port="1" />
		<edge from-layer="492" from-port="0" to-layer="495" to-port="2" />
		<edge from-layer="493" from-port="0" to-layer="495" to-port="3" />
		<edge from-layer="494" from-port="0" to-layer="495" to-port="4" />
		<edge from-layer="495" from-port="5" to-layer="532" to-port="0" />
		<edge from-layer="495" from-port="5" to-layer="497" to-port="0" />
		<edge from-layer="496" from-port="0" to-layer="497" to-port="1" />
		<edge from-layer="497" from-port="2" to-layer="499" to-port="0" />
		<edge from-layer="498" from-port="0" to-layer="499" to-port="1" />
		<edge from-layer="499" from-port="2" to-layer="501" to-port="0" />
		<edge from-layer="500" from-port="0" to-layer="501" to-port="1" />
		<edge from-layer="501" from-port="2" to-layer="506" to-port="0" />
		<edge from-layer="502" from-port="0" to-layer="506" to-port="1" />
		<edge from-layer="503" from-port="0" to-layer="506" to-port="2" />
		<edge from-layer="504" from-port="0" to-layer="506" to-port="3" />
		<edge from-layer="505" from-port="0" to-layer="506" to-port="4" />
		<edge from-layer="506" from-port="5" to-layer="511" to-port="0" />
		<edge from-layer="507" from-port="0" to-layer="508" to-port="0" />
		<edge from-layer="508" from-port="1" to-layer="510" to-port="0" />
		<edge from-layer="509" from-port="0" to-layer="510" to-port="1" />
		<edge from-layer="510" from-port="2" to-layer="511" to-port="1" />
		<edge from-layer="511" from-port="2" to-layer="513" to-port="0" />
		<edge from-layer="512" from-port="0" to-layer="513" to-port="1" />
		<edge from-layer="513" from-port="2" to-layer="514" to-port="0" />
		<edge from-layer="514" from-port="1" to-layer="519" to-port="0" />
		<edge from-layer="515" from-port="0" to-layer="519" to-port="1" />
		<edge from-layer="516" from-port="0" to-layer="519" to-port="2" />
		<edge from-layer="517" from-port="0" to-layer="519" to-port="3" />
		<edge from-layer="518" from-port="0" to-layer="519" to-port="4" />
		<edge from-layer="519" from-port="5" to-layer="524" to-port="0" />
		<edge from-layer="520" from-port="0" to-layer="521" to-port="0" />
		<edge from-layer="521" from-port="1" to-layer="523" to-port="0" />
		<edge from-layer="522" from-port="0" to-layer="523" to-port="1" />
		<edge from-layer="523" from-port="2" to-layer="524" to-port="1" />
		<edge from-layer="524" from-port="2" to-layer="526" to-port="0" />
		<edge from-layer="525" from-port="0" to-layer="526" to-port="1" />
		<edge from-layer="526" from-port="2" to-layer="531" to-port="0" />
		<edge from-layer="527" from-port="0" to-layer="531" to-port="1" />
		<edge from-layer="528" from-port="0" to-layer="531" to-port="2" />
		<edge from-layer="529" from-port="0" to-layer="531" to-port="3" />
		<edge from-layer="530" from-port="0" to-layer="531" to-port="4" />
		<edge from-layer="531" from-port="5" to-layer="532" to-port="1" />
		<edge from-layer="532" from-port="2" to-layer="537" to-port="0" />
		<edge from-layer="533" from-port="0" to-layer="537" to-port="1" />
		<edge from-layer="534" from-port="0" to-layer="537" to-port="2" />
		<edge from-layer="535" from-port="0" to-layer="537" to-port="3" />
		<edge from-layer="536" from-port="0" to-layer="537" to-port="4" />
		<edge from-layer="537" from-port="5" to-layer="539" to-port="0" />
		<edge from-layer="538" from-port="0" to-layer="539" to-port="1" />
		<edge from-layer="539" from-port="2" to-layer="541" to-port="0" />
		<edge from-layer="540" from-port="0" to-layer="541" to-port="1" />
		<edge from-layer="541" from-port="2" to-layer="543" to-port="0" />
		<edge from-layer="542" from-port="0" to-layer="543" to-port="1" />
		<edge from-layer="543" from-port="2" to-layer="548" to-port="0" />
		<edge from-layer="544" from-port="0" to-layer="548" to-port="1" />
		<edge from-layer="545" from-port="0" to-layer="548" to-port="2" />
		<edge from-layer="546" from-port="0" to-layer="548" to-port="3" />
		<edge from-layer="547" from-port="0" to-layer="548" to-port="4" />
		<edge from-layer="548" from-port="5" to-layer="550" to-port="0" />
		<edge from-layer="549" from-port="0" to-layer="550" to-port="1" />
		<edge from-layer="550" from-port="2" to-layer="552" to-port="0" />
		<edge from-layer="551" from-port="0" to-layer="552" to-port="1" />
		<edge from-layer="552" from-port="2" to-layer="554" to-port="0" />
		<edge from-layer="553" from-port="0" to-layer="554" to-port="1" />
		<edge from-layer="554" from-port="2" to-layer="556" to-port="0" />
		<edge from-layer="555" from-port="0" to-layer="556" to-port="1" />
		<edge from-layer="556" from-port="2" to-layer="561" to-port="0" />
		<edge from-layer="557" from-port="0" to-layer="558" to-port="0" />
		<edge from-layer="558" from-port="1" to-layer="560" to-port="0" />
		<edge from-layer="559" from-port="0" to-layer="560" to-port="1" />
		<edge from-layer="560" from-port="2" to-layer="561" to-port="1" />
		<edge from-layer="561" from-port="2" to-layer="563" to-port="0" />
		<edge from-layer="562" from-port="0" to-layer="563" to-port="1" />
		<edge from-layer="563" from-port="2" to-layer="564" to-port="0" />
		<edge from-layer="564" from-port="1" to-layer="569" to-port="0" />
		<edge from-layer="565" from-port="0" to-layer="569" to-port="1" />
		<edge from-layer="566" from-port="0" to-layer="569" to-port="2" />
		<edge from-layer="567" from-port="0" to-layer="569" to-port="3" />
		<edge from-layer="568" from-port="0" to-layer="569" to-port="4" />
		<edge from-layer="569" from-port="5" to-layer="570" to-port="1" />
		<edge from-layer="570" from-port="2" to-layer="575" to-port="0" />
		<edge from-layer="571" from-port="0" to-layer="572" to-port="0" />
		<edge from-layer="572" from-port="1" to-layer="574" to-port="0" />
		<edge from-layer="573" from-port="0" to-layer="574" to-port="1" />
		<edge from-layer="574" from-port="2" to-layer="575" to-port="1" />
		<edge from-layer="575" from-port="2" to-layer="577" to-port="0" />
		<edge from-layer="576" from-port="0" to-layer="577" to-port="1" />
		<edge from-layer="577" from-port="2" to-layer="578" to-port="0" />
		<edge from-layer="578" from-port="1" to-layer="583" to-port="0" />
		<edge from-layer="579" from-port="0" to-layer="583" to-port="1" />
		<edge from-layer="580" from-port="0" to-layer="583" to-port="2" />
		<edge from-layer="581" from-port="0" to-layer="583" to-port="3" />
		<edge from-layer="582" from-port="0" to-layer="583" to-port="4" />
		<edge from-layer="583" from-port="5" to-layer="584" to-port="1" />
		<edge from-layer="584" from-port="2" to-layer="589" to-port="0" />
		<edge from-layer="585" from-port="0" to-layer="589" to-port="1" />
		<edge from-layer="586" from-port="0" to-layer="589" to-port="2" />
		<edge from-layer="587" from-port="0" to-layer="589" to-port="3" />
		<edge from-layer="588" from-port="0" to-layer="589" to-port="4" />
		<edge from-layer="589" from-port="5" to-layer="594" to-port="0" />
		<edge from-layer="590" from-port="0" to-layer="591" to-port="0" />
		<edge from-layer="591" from-port="1" to-layer="593" to-port="0" />
		<edge from-layer="592" from-port="0" to-layer="593" to-port="1" />
		<edge from-layer="593" from-port="2" to-layer="594" to-port="1" />
		<edge from-layer="594" from-port="2" to-layer="596" to-port="0" />
		<edge from-layer="595" from-port="0" to-layer="596" to-port="1" />
		<edge from-layer="596" from-port="2" to-layer="597" to-port="0" />
		<edge from-layer="597" from-port="1" to-layer="602" to-port="0" />
		<edge from-layer="598" from-port="0" to-layer="602" to-port="1" />
		<edge from-layer="599" from-port="0" to-layer="602" to-port="2" />
		<edge from-layer="600" from-port="0" to-layer="602" to-port="3" />
		<edge from-layer="601" from-port="0" to-layer="602" to-port="4" />
		<edge from-layer="602" from-port="5" to-layer="606" to-port="0" />
		<edge from-layer="602" from-port="5" to-layer="603" to-port="0" />
		<edge from-layer="603" from-port="1" to-layer="606" to-port="1" />
		<edge from-layer="603" from-port="1" to-layer="604" to-port="0" />
		<edge from-layer="604" from-port="1" to-layer="605" to-port="0" />
		<edge from-layer="604" from-port="1" to-layer="606" to-port="2" />
		<edge from-layer="605" from-port="1" to-layer="606" to-port="3" />
		<edge from-layer="606" from-port="4" to-layer="611" to-port="0" />
		<edge from-layer="607" from-port="0" to-layer="608" to-port="0" />
		<edge from-layer="608" from-port="1" to-layer="610" to-port="0" />
		<edge from-layer="609" from-port="0" to-layer="610" to-port="1" />
		<edge from-layer="610" from-port="2" to-layer="611" to-port="1" />
		<edge from-layer="611" from-port="2" to-layer="613" to-port="0" />
		<edge from-layer="612" from-port="0" to-layer="613" to-port="1" />
		<edge from-layer="613" from-port="2" to-layer="614" to-port="0" />
		<edge from-layer="614" from-port="1" to-layer="619" to-port="0" />
		<edge from-layer="615" from-port="0" to-layer="619" to-port="1" />
		<edge from-layer="616" from-port="0" to-layer="619" to-port="2" />
		<edge from-layer="617" from-port="0" to-layer="619" to-port="3" />
		<edge from-layer="618" from-port="0" to-layer="619" to-port="4" />
		<edge from-layer="619" from-port="5" to-layer="624" to-port="0" />
		<edge from-layer="620" from-port="0" to-layer="621" to-port="0" />
		<edge from-layer="621" from-port="1" to-layer="623" to-port="0" />
		<edge from-layer="622" from-port="0" to-layer="623" to-port="1" />
		<edge from-layer="623" from-port="2" to-layer="624" to-port="1" />
		<edge from-layer="624" from-port="2" to-layer="626" to-port="0" />
		<edge from-layer="625" from-port="0" to-layer="626" to-port="1" />
		<edge from-layer="626" from-port="2" to-layer="627" to-port="0" />
		<edge from-layer="627" from-port="1" to-layer="632" to-port="0" />
		<edge from-layer="628" from-port="0" to-layer="632" to-port="1" />
		<edge from-layer="629" from-port="0" to-layer="632" to-port="2" />
		<edge from-layer="630" from-port="0" to-layer="632" to-port="3" />
		<edge from-layer="631" from-port="0" to-layer="632" to-port="4" />
		<edge from-layer="632" from-port="5" to-layer="662" to-port="0" />
		<edge from-layer="632" from-port="5" to-layer="637" to-port="0" />
		<edge from-layer="633" from-port="0" to-layer="634" to-port="0" />
		<edge from-layer="634" from-port="1" to-layer="636" to-port="0" />
		<edge from-layer="635" from-port="0" to-layer="636" to-port="1" />
		<edge from-layer="636" from-port="2" to-layer="637" to-port="1" />
		<edge from-layer="637" from-port="2" to-layer="639" to-port="0" />
		<edge from-layer="638" from-port="0" to-layer="639" to-port="1" />
		<edge from-layer="639" from-port="2" to-layer="640" to-port="0" />
		<edge from-layer="640" from-port="1" to-layer="645" to-port="0" />
		<edge from-layer="641" from-port="0" to-layer="645" to-port="1" />
		<edge from-layer="642" from-port="0" to-layer="645" to-port="2" />
		<edge from-layer="643" from-port="0" to-layer="645" to-port="3" />
		<edge from-layer="644" from-port="0" to-layer="645" to-port="4" />
		<edge from-layer="645" from-port="5" to-layer="656" to-port="0" />
		<edge from-layer="645" from-port="5" to-layer="647" to-port="0" />
		<edge from-layer="646" from-port="0" to-layer="647" to-port="1" />
		<edge from-layer="647" from-port="2" to-layer="649" to-port="0" />
		<edge from-layer="648" from-port="0" to-layer="649" to-port="1" />
		<edge from-layer="649" from-port="2" to-layer="650" to-port="0" />
		<edge from-layer="650" from-port="1" to-layer="655" to-port="0" />
		<edge from-layer="651" from-port="0" to-layer="655" to-port="1" />
		<edge from-layer="652" from-port="0" to-layer="655" to-port="2" />
		<edge from-layer="653" from-port="0" to-layer="655" to-port="3" />
		<edge from-layer="654" from-port="0" to-layer="655" to-port="4" />
		<edge from-layer="655" from-port="5" to-layer="656" to-port="1" />
		<edge from-layer="656" from-port="2" to-layer="661" to-port="0" />
		<edge from-layer="657" from-port="0" to-layer="661" to-port="1" />
		<edge from-layer="658" from-port="0" to-layer="661" to-port="2" />
		<edge from-layer="659" from-port="0" to-layer="661" to-port="3" />
		<edge from-layer="660" from-port="0" to-layer="661" to-port="4" />
		<edge from-layer="661" from-port="5" to-layer="662" to-port="1" />
		<edge from-layer="662" from-port="2" to-layer="665" to-port="0" />
		<edge from-layer="662" from-port="2" to-layer="1010" to-port="1" />
		<edge from-layer="663" from-port="0" to-layer="665" to-port="1" />
		<edge from-layer="664" from-port="0" to-layer="665" to-port="2" />
		<edge from-layer="665" from-port="3" to-layer="670" to-port="0" />
		<edge from-layer="666" from-port="0" to-layer="670" to-port="1" />
		<edge from-layer="667" from-port="0" to-layer="670" to-port="2" />
		<edge from-layer="668" from-port="0" to-layer="670" to-port="3" />
		<edge from-layer="669" from-port="0" to-layer="670" to-port="4" />
		<edge from-layer="670" from-port="5" to-layer="671" to-port="0" />
		<edge from-layer="671" from-port="2" to-layer="742" to-port="0" />
		<edge from-layer="671" from-port="2" to-layer="676" to-port="0" />
		<edge from-layer="672" from-port="0" to-layer="673" to-port="0" />
		<edge from-layer="673" from-port="1" to-layer="675" to-port="0" />
		<edge from-layer="674" from-port="0" to-layer="675" to-port="1" />
		<edge from-layer="675" from-port="2" to-layer="676" to-port="1" />
		<edge from-layer="676" from-port="2" to-layer="678" to-port="0" />
		<edge from-layer="677" from-port="0" to-layer="678" to-port="1" />
		<edge from-layer="678" from-port="2" to-layer="679" to-port="0" />
		<edge from-layer="679" from-port="1" to-layer="684" to-port="0" />
		<edge from-layer="680" from-port="0" to-layer="684" to-port="1" />
		<edge from-layer="681" from-port="0" to-layer="684" to-port="2" />
		<edge from-layer="682" from-port="0" to-layer="684" to-port="3" />
		<edge from-layer="683" from-port="0" to-layer="684" to-port="4" />
		<edge from-layer="684" from-port="5" to-layer="686" to-port="0" />
		<edge from-layer="684" from-port="5" to-layer="697" to-port="0" />
		<edge from-layer="685" from-port="0" to-layer="832" to-port="1" />
		<edge from-layer="685" from-port="0" to-layer="840" to-port="1" />
		<edge from-layer="685" from-port="0" to-layer="1034" to-port="1" />
		<edge from-layer="685" from-port="0" to-layer="1026" to-port="1" />
		<edge from-layer="685" from-port="0" to-layer="932" to-port="1" />
		<edge from-layer="685" from-port="0" to-layer="688" to-port="1" />
		<edge from-layer="685" from-port="0" to-layer="697" to-port="1" />
		<edge from-layer="686" from-port="1" to-layer="688" to-port="0" />
		<edge from-layer="687" from-port="0" to-layer="688" to-port="2" />
		<edge from-layer="687" from-port="0" to-layer="692" to-port="1" />
		<edge from-layer="688" from-port="3" to-layer="690" to-port="0" />
		<edge from-layer="688" from-port="3" to-layer="691" to-port="0" />
		<edge from-layer="689" from-port="0" to-layer="690" to-port="1" />
		<edge from-layer="689" from-port="0" to-layer="833" to-port="1" />
		<edge from-layer="689" from-port="0" to-layer="834" to-port="1" />
		<edge from-layer="689" from-port="0" to-layer="691" to-port="1" />
		<edge from-layer="689" from-port="0" to-layer="1028" to-port="1" />
		<edge from-layer="689" from-port="0" to-layer="1027" to-port="1" />
		<edge from-layer="690" from-port="2" to-layer="694" to-port="0" />
		<edge from-layer="691" from-port="2" to-layer="692" to-port="0" />
		<edge from-layer="692" from-port="2" to-layer="693" to-port="0" />
		<edge from-layer="693" from-port="1" to-layer="694" to-port="1" />
		<edge from-layer="694" from-port="2" to-layer="696" to-port="0" />
		<edge from-layer="695" from-port="0" to-layer="696" to-port="1" />
		<edge from-layer="696" from-port="2" to-layer="932" to-port="2" />
		<edge from-layer="696" from-port="2" to-layer="697" to-port="2" />
		<edge from-layer="697" from-port="3" to-layer="702" to-port="0" />
		<edge from-layer="697" from-port="4" to-layer="711" to-port="1" />
		<edge from-layer="698" from-port="0" to-layer="699" to-port="0" />
		<edge from-layer="699" from-port="1" to-layer="701" to-port="0" />
		<edge from-layer="700" from-port="0" to-layer="701" to-port="1" />
		<edge from-layer="701" from-port="2" to-layer="702" to-port="1" />
		<edge from-layer="702" from-port="2" to-layer="704" to-port="0" />
		<edge from-layer="703" from-port="0" to-layer="704" to-port="1" />
		<edge from-layer="704" from-port="2" to-layer="705" to-port="0" />
		<edge from-layer="705" from-port="1" to-layer="710" to-port="0" />
		<edge from-layer="706" from-port="0" to-layer="710" to-port="1" />
		<edge from-layer="707" from-port="0" to-layer="710" to-port="2" />
		<edge from-layer="708" from-port="0" to-layer="710" to-port="3" />
		<edge from-layer="709" from-port="0" to-layer="710" to-port="4" />
		<edge from-layer="710" from-port="5" to-layer="711" to-port="0" />
		<edge from-layer="711" from-port="2" to-layer="716" to-port="0" />
		<edge from-layer="712" from-port="0" to-layer="713" to-port="0" />
		<edge from-layer="713" from-port="1" to-layer="715" to-port="0" />
		<edge from-layer="714" from-port="0" to-layer="715" to-port="1" />
		<edge from-layer="715" from-port="2" to-layer="716" to-port="1" />
		<edge from-layer="716" from-port="2" to-layer="718" to-port="0" />
		<edge from-layer="717" from-port="0" to-layer="718" to-port="1" />
		<edge from-layer="718" from-port="2" to-layer="719" to-port="0" />
		<edge from-layer="719" from-port="1" to-layer="724" to-port="0" />
		<edge from-layer="720" from-port="0" to-layer="724" to-port="1" />
		<edge from-layer="721" from-port="0" to-layer="724" to-port="2" />
		<edge from-layer="722" from-port="0" to-layer="724" to-port="3" />
		<edge from-layer="723" from-port="0" to-layer="724" to-port="4" />
		<edge from-layer="724" from-port="5" to-layer="751" to-port="0" />
		<edge from-layer="724" from-port="5" to-layer="729" to-port="0" />
		<edge from-layer="725" from-port="0" to-layer="726" to-port="0" />
		<edge from-layer="726" from-port="1" to-layer="728" to-port="0" />
		<edge from-layer="727" from-port="0" to-layer="728" to-port="1" />
		<edge from-layer="728" from-port="2" to-layer="729" to-port="1" />
		<edge from-layer="729" from-port="2" to-layer="731" to-port="0" />
		<edge from-layer="730" from-port="0" to-layer="731" to-port="1" />
		<edge from-layer="731" from-port="2" to-layer="732" to-port="0" />
		<edge from-layer="732" from-port="1" to-layer="737" to-port="0" />
		<edge from-layer="733" from-port="0" to-layer="737" to-port="1" />
		<edge from-layer="734" from-port="0" to-layer="737" to-port="2" />
		<edge from-layer="735" from-port="0" to-layer="737" to-port="3" />
		<edge from-layer="736" from-port="0" to-layer="737" to-port="4" />
		<edge from-layer="737" from-port="5" to-layer="751" to-port="1" />
		<edge from-layer="738" from-port="0" to-layer="739" to-port="0" />
		<edge from-layer="739" from-port="1" to-layer="741" to-port="0" />
		<edge from-layer="740" from-port="0" to-layer="741" to-port="1" />
		<edge from-layer="741" from-port="2" to-layer="742" to-port="1" />
		<edge from-layer="742" from-port="2" to-layer="744" to-port="0" />
		<edge from-layer="743" from-port="0" to-layer="744" to-port="1" />
		<edge from-layer="744" from-port="2" to-layer="745" to-port="0" />
		<edge from-layer="745" from-port="1" to-layer="750" to-port="0" />
		<edge from-layer="746" from-port="0" to-layer="750" to-port="1" />
		<edge from-layer="747" from-port="0" to-layer="750" to-port="2" />
		<edge from-layer="748" from-port="0" to-layer="750" to-port="3" />
		<edge from-layer="749" from-port="0" to-layer="750" to-port="4" />
		<edge from-layer="750" from-port="5" to-layer="751" to-port="2" />
		<edge from-layer="751" from-port="3" to-layer="756" to-port="0" />
		<edge from-layer="752" from-port="0" to-layer="753" to-port="0" />
		<edge from-layer="753" from-port="1" to-layer="755" to-port="0" />
		<edge from-layer="754" from-port="0" to-layer="755" to-port="1" />
		<edge from-layer="755" from-port="2" to-layer="756" to-port="1" />
		<edge from-layer="756" from-port="2" to-layer="758" to-port="0" />
		<edge from-layer="757" from-port="0" to-layer="758" to-port="1" />
		<edge from-layer="758" from-port="2" to-layer="759" to-port="0" />
		<edge from-layer="759" from-port="1" to-layer="764" to-port="0" />
		<edge from-layer="760" from-port="0" to-layer="764" to-port="1" />
		<edge from-layer="761" from-port="0" to-layer="764" to-port="2" />
		<edge from-layer="762" from-port="0" to-layer="764" to-port="3" />
		<edge from-layer="763" from-port="0" to-layer="764" to-port="4" />
		<edge from-layer="764" from-port="5" to-layer="769" to-port="0" />
		<edge from-layer="765" from-port="0" to-layer="766" to-port="0" />
		<edge from-layer="766" from-port="1" to-layer="768" to-port="0" />
		<edge from-layer="767" from-port="0" to-layer="768" to-port="1" />
		<edge from-layer="768" from-port="2" to-layer="769" to-port="1" />
		<edge from-layer="769" from-port="2" to-layer="771" to-port="0" />
		<edge from-layer="770" from-port="0" to-layer="771" to-port="1" />
		<edge from-layer="771" from-port="2" to-layer="772" to-port="0" />
		<edge from-layer="772" from-port="1" to-layer="777" to-port="0" />
		<edge from-layer="773" from-port="0" to-layer="777" to-port="1" />
		<edge from-layer="774" from-port="0" to-layer="777" to-port="2" />
		<edge from-layer="775" from-port="0" to-layer="777" to-port="3" />
		<edge from-layer="776" from-port="0" to-layer="777" to-port="4" />
		<edge from-layer="777" from-port="5" to-layer="807" to-port="0" />
		<edge from-layer="777" from-port="5" to-layer="782" to-port="0" />
		<edge from-layer="778" from-port="0" to-layer="779" to-port="0" />
		<edge from-layer="779" from-port="1" to-layer="781" to-port="0" />
		<edge from-layer="780" from-port="0" to-layer="781" to-port="1" />
		<edge from-layer="781" from-port="2" to-layer="782" to-port="1" />
		<edge from-layer="782" from-port="2" to-layer="784" to-port="0" />
		<edge from-layer="783" from-port="0" to-layer="784" to-port="1" />
		<edge from-layer="784" from-port="2" to-layer="785" to-port="0" />
		<edge from-layer="785" from-port="1" to-layer="790" to-port="0" />
		<edge from-layer="786" from-port="0" to-layer="790" to-port="1" />
		<edge from-layer="787" from-port="0" to-layer="790" to-port="2" />
		<edge from-layer="788" from-port="0" to-layer="790" to-port="3" />
		<edge from-layer="789" from-port="0" to-layer="790" to-port="4" />
		<edge from-layer="790" from-port="5" to-layer="801" to-port="0" />
		<edge from-layer="790" from-port="5" to-layer="792" to-port="0" />
		<edge from-layer="791" from-port="0" to-layer="792" to-port="1" />
		<edge from-layer="792" from-port="2" to-layer="794" to-port="0" />
		<edge from-layer="793" from-port="0" to-layer="794" to-port="1" />
		<edge from-layer="794" from-port="2" to-layer="795" to-port="0" />
		<edge from-layer="795" from-port="1" to-layer="800" to-port="0" />
		<edge from-layer="796" from-port="0" to-layer="800" to-port="1" />
		<edge from-layer="797" from-port="0" to-layer="800" to-port="2" />
		<edge from-layer="798" from-port="0" to-layer="800" to-port="3" />
		<edge from-layer="799" from-port="0" to-layer="800" to-port="4" />
		<edge from-layer="800" from-port="5" to-layer="801" to-port="1" />
		<edge from-layer="801" from-port="2" to-layer="806" to-port="0" />
		<edge from-layer="802" from-port="0" to-layer="806" to-port="1" />
		<edge from-layer="803" from-port="0" to-layer="806" to-port="2" />
		<edge from-layer="804" from-port="0" to-layer="806" to-port="3" />
		<edge from-layer="805" from-port="0" to-layer="806" to-port="4" />
		<edge from-layer="806" from-port="5" to-layer="807" to-port="1" />
		<edge from-layer="807" from-port="2" to-layer="918" to-port="1" />
		<edge from-layer="807" from-port="2" to-layer="810" to-port="0" />
		<edge from-layer="808" from-port="0" to-layer="810" to-port="1" />
		<edge from-layer="809" from-port="0" to-layer="810" to-port="2" />
		<edge from-layer="810" from-port="3" to-layer="815" to-port="0" />
		<edge from-layer="811" from-port="0" to-layer="815" to-port="1" />
		<edge from-layer="812" from-port="0" to-layer="815" to-port="2" />
		<edge from-layer="813" from-port="0" to-layer="815" to-port="3" />
		<edge from-layer="814" from-port="0" to-layer="815" to-port="4" />
		<edge from-layer="815" from-port="5" to-layer="816" to-port="0" />
		<edge from-layer="816" from-port="2" to-layer="821" to-port="0" />
		<edge from-layer="816" from-port="2" to-layer="885" to-port="0" />
		<edge from-layer="817" from-port="0" to-layer="818" to-port="0" />
		<edge from-layer="818" from-port="1" to-layer="820" to-port="0" />
		<edge from-layer="819" from-port="0" to-layer="820" to-port="1" />
		<edge from-layer="820" from-port="2" to-layer="821" to-port="1" />
		<edge from-layer="821" from-port="2" to-layer="823" to-port="0" />
		<edge from-layer="822" from-port="0" to-layer="823" to-port="1" />
		<edge from-layer="823" from-port="2" to-layer="824" to-port="0" />
		<edge from-layer="824" from-port="1" to-layer="829" to-port="0" />
		<edge from-layer="825" from-port="0" to-layer="829" to-port="1" />
		<edge from-layer="826" from-port="0" to-layer="829" to-port="2" />
		<edge from-layer="827" from-port="0" to-layer="829" to-port="3" />
		<edge from-layer="828" from-port="0" to-layer="829" to-port="4" />
		<edge from-layer="829" from-port="5" to-layer="840" to-port="0" />
		<edge from-layer="829" from-port="5" to-layer="830" to-port="0" />
		<edge from-layer="830" from-port="1" to-layer="832" to-port="0" />
		<edge from-layer="831" from-port="0" to-layer="835" to-port="1" />
		<edge from-layer="831" from-port="0" to-layer="832" to-port="2" />
		<edge from-layer="832" from-port="3" to-layer="834" to-port="0" />
		<edge from-layer="832" from-port="3" to-layer="833" to-port="0" />
		<edge from-layer="833" from-port="2" to-layer="837" to-port="0" />
		<edge from-layer="834" from-port="2" to-layer="835" to-port="0" />
		<edge from-layer="835" from-port="2" to-layer="836" to-port="0" />
		<edge from-layer="836" from-port="1" to-layer="837" to-port="1" />
		<edge from-layer="837" from-port="2" to-layer="839" to-port="0" />
		<edge from-layer="838" from-port="0" to-layer="839" to-port="1" />
		<edge from-layer="839" from-port="2" to-layer="840" to-port="2" />
		<edge from-layer="840" from-port="3" to-layer="845" to-port="0" />
		<edge from-layer="840" from-port="4" to-layer="854" to-port="1" />
		<edge from-layer="841" from-port="0" to-layer="842" to-port="0" />
		<edge from-layer="842" from-port="1" to-layer="844" to-port="0" />
		<edge from-layer="843" from-port="0" to-layer="844" to-port="1" />
		<edge from-layer="844" from-port="2" to-layer="845" to-port="1" />
		<edge from-layer="845" from-port="2" to-layer="847" to-port="0" />
		<edge from-layer="846" from-port="0" to-layer="847" to-port="1" />
		<edge from-layer="847" from-port="2" to-layer="848" to-port="0" />
		<edge from-layer="848" from-port="1" to-layer="853" to-port="0" />
		<edge from-layer="849" from-port="0" to-layer="853" to-port="1" />
		<edge from-layer="850" from-port="0" to-layer="853" to-port="2" />
		<edge from-layer="851" from-port="0" to-layer="853" to-port="3" />
		<edge from-layer="852" from-port="0" to-layer="853" to-port="4" />
		<edge from-layer="853" from-port="5" to-layer="854" to-port="0" />
		<edge from-layer="854" from-port="2" to-layer="859" to-port="0" />
		<edge from-layer="855" from-port="0" to-layer="856" to-port="0" />
		<edge from-layer="856" from-port="1" to-layer="858" to-port="0" />
		<edge from-layer="857" from-port="0" to-layer="858" to-port="1" />
		<edge from-layer="858" from-port="2" to-layer="859" to-port="1" />
		<edge from-layer="859" from-port="2" to-layer="861" to-port="0" />
		<edge from-layer="860" from-port="0" to-layer="861" to-port="1" />
		<edge from-layer="861" from-port="2" to-layer="862" to-port="0" />
		<edge from-layer="862" from-port="1" to-layer="867" to-port="0" />
		<edge from-layer="863" from-port="0" to-layer="867" to-port="1" />
		<edge from-layer="864" from-port="0" to-layer="867" to-port="2" />
		<edge from-layer="865" from-port="0" to-layer="867" to-port="3" />
		<edge from-layer="866" from-port="0" to-layer="867" to-port="4" />
		<edge from-layer="867" from-port="5" to-layer="872" to-port="0" />
		<edge from-layer="867" from-port="5" to-layer="894" to-port="0" />
		<edge from-layer="868" from-port="0" to-layer="869" to-port="0" />
		<edge from-layer="869" from-port="1" to-layer="871" to-port="0" />
		<edge from-layer="870" from-port="0" to-layer="871" to-port="1" />
		<edge from-layer="871" from-port="2" to-layer="872" to-port="1" />
		<edge from-layer="872" from-port="2" to-layer="874" to-port="0" />
		<edge from-layer="873" from-port="0" to-layer="874" to-port="1" />
		<edge from-layer="874" from-port="2" to-layer="875" to-port="0" />
		<edge from-layer="875" from-port="1" to-layer="880" to-port="0" />
		<edge from-layer="876" from-port="0" to-layer="880" to-port="1" />
		<edge from-layer="877" from-port="0" to-layer="880" to-port="2" />
		<edge from-layer="878" from-port="0" to-layer="880" to-port="3" />
		<edge from-layer="879" from-port="0" to-layer="880" to-port="4" />
		<edge from-layer="880" from-port="5" to-layer="894" to-port="1" />
		<edge from-layer="881" from-port="0" to-layer="882" to-port="0" />
		<edge from-layer="882" from-port="1" to-layer="884" to-port="0" />
		<edge from-layer="883" from-port="0" to-layer="884" to-port="1" />
		<edge from-layer="884" from-port="2" to-layer="885" to-port="1" />
		<edge from-layer="885" from-port="2" to-layer="887" to-port="0" />
		<edge from-layer="886" from-port="0" to-layer="887" to-port="1" />
		<edge from-layer="887" from-port="2" to-layer="888" to-port="0" />
		<edge from-layer="888" from-port="1" to-layer="893" to-port="0" />
		<edge from-layer="889" from-port="0" to-layer="893" to-port="1" />
		<edge from-layer="890" from-port="0" to-layer="893" to-port="2" />
		<edge from-layer="891" from-port="0" to-layer="893" to-port="3" />
		<edge from-layer="892" from-port="0" to-layer="893" to-port="4" />
		<edge from-layer="893" from-port="5" to-layer="894" to-port="2" />
		<edge from-layer="894" from-port="3" to-layer="899" to-port="0" />
		<edge from-layer="895" from-port="0" to-layer="896" to-port="0" />
		<edge from-layer="896" from-port="1" to-layer="898" to-port="0" />
		<edge from-layer="897" from-port="0" to-layer="898" to-port="1" />
		<edge from-layer="898" from-port="2" to-layer="899" to-port="1" />
		<edge from-layer="899" from-port="2" to-layer="901" to-port="0" />
		<edge from-layer="900" from-port="0" to-layer="901" to-port="1" />
		<edge from-layer="901" from-port="2" to-layer="902" to-port="0" />
		<edge from-layer="902" from-port="1" to-layer="907" to-port="0" />
		<edge from-layer="903" from-port="0" to-layer="907" to-port="1" />
		<edge from-layer="904" from-port="0" to-layer="907" to-port="2" />
		<edge from-layer="905" from-port="0" to-layer="907" to-port="3" />
		<edge from-layer="906" from-port="0" to-layer="907" to-port="4" />
		<edge from-layer="907" from-port="5" to-layer="917" to-port="0" />
		<edge from-layer="907" from-port="5" to-layer="912" to-port="0" />
		<edge from-layer="908" from-port="0" to-layer="909" to-port="0" />
		<edge from-layer="909" from-port="1" to-layer="911" to-port="0" />
		<edge from-layer="910" from-port="0" to-layer="911" to-port="1" />
		<edge from-layer="911" from-port="2" to-layer="912" to-port="1" />
		<edge from-layer="912" from-port="2" to-layer="914" to-port="0" />
		<edge from-layer="913" from-port="0" to-layer="914" to-port="1" />
		<edge from-layer="914" from-port="2" to-layer="916" to-port="0" />
		<edge from-layer="915" from-port="0" to-layer="916" to-port="1" />
		<edge from-layer="916" from-port="2" to-layer="1111" to-port="0" />
		<edge from-layer="917" from-port="1" to-layer="918" to-port="0" />
		<edge from-layer="918" from-port="3" to-layer="977" to-port="0" />
		<edge from-layer="918" from-port="3" to-layer="923" to-port="0" />
		<edge from-layer="919" from-port="0" to-layer="920" to-port="0" />
		<edge from-layer="920" from-port="1" to-layer="922" to-port="0" />
		<edge from-layer="921" from-port="0" to-layer="922" to-port="1" />
		<edge from-layer="922" from-port="2" to-layer="923" to-port="1" />
		<edge from-layer="923" from-port="2" to-layer="925" to-port="0" />
		<edge from-layer="924" from-port="0" to-layer="925" to-port="1" />
		<edge from-layer="925" from-port="2" to-layer="926" to-port="0" />
		<edge from-layer="926" from-port="1" to-layer="931" to-port="0" />
		<edge from-layer="927" from-port="0" to-layer="931" to-port="1" />
		<edge from-layer="928" from-port="0" to-layer="931" to-port="2" />
		<edge from-layer="929" from-port="0" to-layer="931" to-port="3" />
		<edge from-layer="930" from-port="0" to-layer="931" to-port="4" />
		<edge from-layer="931" from-port="5" to-layer="932" to-port="0" />
		<edge from-layer="932" from-port="3" to-layer="937" to-port="0" />
		<edge from-layer="932" from-port="4" to-layer="946" to-port="1" />
		<edge from-layer="933" from-port="0" to-layer="934" to-port="0" />
		<edge from-layer="934" from-port="1" to-layer="936" to-port="0" />
		<edge from-layer="935" from-port="0" to-layer="936" to-port="1" />
		<edge from-layer="936" from-port="2" to-layer="937" to-port="1" />
		<edge from-layer="937" from-port="2" to-layer="939" to-port="0" />
		<edge from-layer="938" from-port="0" to-layer="939" to-port="1" />
		<edge from-layer="939" from-port="2" to-layer="940" to-port="0" />
		<edge from-layer="940" from-port="1" to-layer="945" to-port="0" />
		<edge from-layer="941" from-port="0" to-layer="945" to-port="1" />
		<edge from-layer="942" from-port="0" to-layer="945" to-port="2" />
		<edge from-layer="943" from-port="0" to-layer="945" to-port="3" />
		<edge from-layer="944" from-port="0" to-layer="945" to-port="4" />
		<edge from-layer="945" from-port="5" to-layer="946" to-port="0" />
		<edge from-layer="946" from-port="2" to-layer="951" to-port="0" />
		<edge from-layer="947" from-port="0" to-layer="948" to-port="0" />
		<edge from-layer="948" from-port="1" to-layer="950" to-port="0" />
		<edge from-layer="949" from-port="0" to-layer="950" to-port="1" />
		<edge from-layer="950" from-port="2" to-layer="951" to-port="1" />
		<edge from-layer="951" from-port="2" to-layer="953" to-port="0" />
		<edge from-layer="952" from-port="0" to-layer="953" to-port="1" />
		<edge from-layer="953" from-port="2" to-layer="954" to-port="0" />
		<edge from-layer="954" from-port="1" to-layer="959" to-port="0" />
		<edge from-layer="955" from-port="0" to-layer="959" to-port="1" />
		<edge from-layer="956" from-port="0" to-layer="959" to-port="2" />
		<edge from-layer="957" from-port="0" to-layer="959" to-port="3" />
		<edge from-layer="958" from-port="0" to-layer="959" to-port="4" />
		<edge from-layer="959" from-port="5" to-layer="964" to-port="0" />
		<edge from-layer="959" from-port="5" to-layer="986" to-port="0" />
		<edge from-layer="960" from-port="0" to-layer="961" to-port="0" />
		<edge from-layer="961" from-port="1" to-layer="963" to-port="0" />
		<edge from-layer="962" from-port="0" to-layer="963" to-port="1" />
		<edge from-layer="963" from-port="2" to-layer="964" to-port="1" />
		<edge from-layer="964" from-port="2" to-layer="966" to-port="0" />
		<edge from-layer="965" from-port="0" to-layer="966" to-port="1" />
		<edge from-layer="966" from-port="2" to-layer="967" to-port="0" />
		<edge from-layer="967" from-port="1" to-layer="972" to-port="0" />
		<edge from-layer="968" from-port="0" to-layer="972" to-port="1" />
		<edge from-layer="969" from-port="0" to-layer="972" to-port="2" />
		<edge from-layer="970" from-port="0" to-layer="972" to-port="3" />
		<edge from-layer="971" from-port="0" to-layer="972" to-port="4" />
		<edge from-layer="972" from-port="5" to-layer="986" to-port="1" />
		<edge from-layer="973" from-port="0" to-layer="974" to-port="0" />
		<edge from-layer="974" from-port="1" to-layer="976" to-port="0" />
		<edge from-layer="975" from-port="0" to-layer="976" to-port="1" />
		<edge from-layer="976" from-port="2" to-layer="977" to-port="1" />
		<edge from-layer="977" from-port="2" to-layer="979" to-port="0" />
		<edge from-layer="978" from-port="0" to-layer="979" to-port="1" />
		<edge from-layer="979" from-port="2" to-layer="980" to-port="0" />
		<edge from-layer="980" from-port="1" to-layer="985" to-port="0" />
		<edge from-layer="981" from-port="0" to-layer="985" to-port="1" />
		<edge from-layer="982" from-port="0" to-layer="985" to-port="2" />
		<edge from-layer="983" from-port="0" to-layer="985" to-port="3" />
		<edge from-layer="984" from-port="0" to-layer="985" to-port="4" />
		<edge from-layer="985" from-port="5" to-layer="986" to-port="2" />
		<edge from-layer="986" from-port="3" to-layer="991" to-port="0" />
		<edge from-layer="987" from-port="0" to-layer="988" to-port="0" />
		<edge from-layer="988" from-port="1" to-layer="990" to-port="0" />
		<edge from-layer="989" from-port="0" to-layer="990" to-port="1" />
		<edge from-layer="990" from-port="2" to-layer="991" to-port="1" />
		<edge from-layer="991" from-port="2" to-layer="993" to-port="0" />
		<edge from-layer="992" from-port="0" to-layer="993" to-port="1" />
		<edge from-layer="993" from-port="2" to-layer="994" to-port="0" />
		<edge from-layer="994" from-port="1" to-layer="999" to-port="0" />
		<edge from-layer="995" from-port="0" to-layer="999" to-port="1" />
		<edge from-layer="996" from-port="0" to-layer="999" to-port="2" />
		<edge from-layer="997" from-port="0" to-layer="999" to-port="3" />
		<edge from-layer="998" from-port="0" to-layer="999" to-port="4" />
		<edge from-layer="999" from-port="5" to-layer="1009" to-port="0" />
		<edge from-layer="999" from-port="5" to-layer="1004" to-port="0" />
		<edge from-layer="1000" from-port="0" to-layer="1001" to-port="0" />
		<edge from-layer="1001" from-port="1" to-layer="1003" to-port="0" />
		<edge from-layer="1002" from-port="0" to-layer="1003" to-port="1" />
		<edge from-layer="1003" from-port="2" to-layer="1004" to-port="1" />
		<edge from-layer="1004" from-port="2" to-layer="1006" to-port="0" />
		<edge from-layer="1005" from-port="0" to-layer="1006" to-port="1" />
		<edge from-layer="1006" from-port="2" to-layer="1008" to-port="0" />
		<edge from-layer="1007" from-port="0" to-layer="1008" to-port="1" />
		<edge from-layer="1008" from-port="2" to-layer="1111" to-port="1" />
		<edge from-layer="1009" from-port="1" to-layer="1010" to-port="0" />
		<edge from-layer="1010" from-port="2" to-layer="1079" to-port="0" />
		<edge from-layer="1010" from-port="2" to-layer="1015" to-port="0" />
		<edge from-layer="1011" from-port="0" to-layer="1012" to-port="0" />
		<edge from-layer="1012" from-port="1" to-layer="1014" to-port="0" />
		<edge from-layer="1013" from-port="0" to-layer="1014" to-port="1" />
		<edge from-layer="1014" from-port="2" to-layer="1015" to-port="1" />
		<edge from-layer="1015" from-port="2" to-layer="1017" to-port="0" />
		<edge from-layer="1016" from-port="0" to-layer="1017" to-port="1" />
		<edge from-layer="1017" from-port="2" to-layer="1018" to-port="0" />
		<edge from-layer="1018" from-port="1" to-layer="1023" to-port="0" />
		<edge from-layer="1019" from-port="0" to-layer="1023" to-port="1" />
		<edge from-layer="1020" from-port="0" to-layer="1023" to-port="2" />
		<edge from-layer="1021" from-port="0" to-layer="1023" to-port="3" />
		<edge from-layer="1022" from-port="0" to-layer="1023" to-port="4" />
		<edge from-layer="1023" from-port="5" to-layer="1024" to-port="0" />
		<edge from-layer="1023" from-port="5" to-layer="1034" to-port="0" />
		<edge from-layer="1024" from-port="1" to-layer="1026" to-port="0" />
		<edge from-layer="1025" from-port="0" to-layer="1026" to-port="2" />
		<edge from-layer="1025" from-port="0" to-layer="1029" to-port="1" />
		<edge from-layer="1026" from-port="3" to-layer="1028" to-port="0" />
		<edge from-layer="1026" from-port="3" to-layer="1027" to-port="0" />
		<edge from-layer="1027" from-port="2" to-layer="1031" to-port="0" />
		<edge from-layer="1028" from-port="2" to-layer="1029" to-port="0" />
		<edge from-layer="1029" from-port="2" to-layer="1030" to-port="0" />
		<edge from-layer="1030" from-port="1" to-layer="1031" to-port="1" />
		<edge from-layer="1031" from-port="2" to-layer="1033" to-port="0" />
		<edge from-layer="1032" from-port="0" to-layer="1033" to-port="1" />
		<edge from-layer="1033" from-port="2" to-layer="1034" to-port="2" />
		<edge from-layer="1034" from-port="3" to-layer="1039" to-port="0" />
		<edge from-layer="1034" from-port="4" to-layer="1048" to-port="1" />
		<edge from-layer="1035" from-port="0" to-layer="1036" to-port="0" />
		<edge from-layer="1036" from-port="1" to-layer="1038" to-port="0" />
		<edge from-layer="1037" from-port="0" to-layer="1038" to-port="1" />
		<edge from-layer="1038" from-port="2" to-layer="1039" to-port="1" />
		<edge from-layer="1039" from-port="2" to-layer="1041" to-port="0" />
		<edge from-layer="1040" from-port="0" to-layer="1041" to-port="1" />
		<edge from-layer="1041" from-port="2" to-layer="1042" to-port="0" />
		<edge from-layer="1042" from-port="1" to-layer="1047" to-port="0" />
		<edge from-layer="1043" from-port="0" to-layer="1047" to-port="1" />
		<edge from-layer="1044" from-port="0" to-layer="1047" to-port="2" />
		<edge from-layer="1045" from-port="0" to-layer="1047" to-port="3" />
		<edge from-layer="1046" from-port="0" to-layer="1047" to-port="4" />
		<edge from-layer="1047" from-port="5" to-layer="1048" to-port="0" />
		<edge from-layer="1048" from-port="2" to-layer="1053" to-port="0" />
		<edge from-layer="1049" from-port="0" to-layer="1050" to-port="0" />
		<edge from-layer="1050" from-port="1" to-layer="1052" to-port="0" />
		<edge from-layer="1051" from-port="0" to-layer="1052" to-port="1" />
		<edge from-layer="1052" from-port="2" to-layer="1053" to-port="1" />
		<edge from-layer="1053" from-port="2" to-layer="1055" to-port="0" />
		<edge from-layer="1054" from-port="0" to-layer="1055" to-port="1" />
		<edge from-layer="1055" from-port="2" to-layer="1056" to-port="0" />
		<edge from-layer="1056" from-port="1" to-layer="1061" to-port="0" />
		<edge from-layer="1057" from-port="0" to-layer="1061" to-port="1" />
		<edge from-layer="1058" from-port="0" to-layer="1061" to-port="2" />
		<edge from-layer="1059" from-port="0" to-layer="1061" to-port="3" />
		<edge from-layer="1060" from-port="0" to-layer="1061" to-port="4" />
		<edge from-layer="1061" from-port="5" to-layer="1088" to-port="0" />
		<edge from-layer="1061" from-port="5" to-layer="1066" to-port="0" />
		<edge from-layer="1062" from-port="0" to-layer="1063" to-port="0" />
		<edge from-layer="1063" from-port="1" to-layer="1065" to-port="0" />
		<edge from-layer="1064" from-port="0" to-layer="1065" to-port="1" />
		<edge from-layer="1065" from-port="2" to-layer="1066" to-port="1" />
		<edge from-layer="1066" from-port="2" to-layer="1068" to-port="0" />
		<edge from-layer="1067" from-port="0" to-layer="1068" to-port="1" />
		<edge from-layer="1068" from-port="2" to-layer="1069" to-port="0" />
		<edge from-layer="1069" from-port="1" to-layer="1074" to-port="0" />
		<edge from-layer="1070" from-port="0" to-layer="1074" to-port="1" />
		<edge from-layer="1071" from-port="0" to-layer="1074" to-port="2" />
		<edge from-layer="1072" from-port="0" to-layer="1074" to-port="3" />
		<edge from-layer="1073" from-port="0" to-layer="1074" to-port="4" />
		<edge from-layer="1074" from-port="5" to-layer="1088" to-port="1" />
		<edge from-layer="1075" from-port="0" to-layer="1076" to-port="0" />
		<edge from-layer="1076" from-port="1" to-layer="1078" to-port="0" />
		<edge from-layer="1077" from-port="0" to-layer="1078" to-port="1" />
		<edge from-layer="1078" from-port="2" to-layer="1079" to-port="1" />
		<edge from-layer="1079" from-port="2" to-layer="1081" to-port="0" />
		<edge from-layer="1080" from-port="0" to-layer="1081" to-port="1" />
		<edge from-layer="1081" from-port="2" to-layer="1082" to-port="0" />
		<edge from-layer="1082" from-port="1" to-layer="1087" to-port="0" />
		<edge from-layer="1083" from-port="0" to-layer="1087" to-port="1" />
		<edge from-layer="1084" from-port="0" to-layer="1087" to-port="2" />
		<edge from-layer="1085" from-port="0" to-layer="1087" to-port="3" />
		<edge from-layer="1086" from-port="0" to-layer="1087" to-port="4" />
		<edge from-layer="1087" from-port="5" to-layer="1088" to-port="2" />
		<edge from-layer="1088" from-port="3" to-layer="1093" to-port="0" />
		<edge from-layer="1089" from-port="0" to-layer="1090" to-port="0" />
		<edge from-layer="1090" from-port="1" to-layer="1092" to-port="0" />
		<edge from-layer="1091" from-port="0" to-layer="1092" to-port="1" />
		<edge from-layer="1092" from-port="2" to-layer="1093" to-port="1" />
		<edge from-layer="1093" from-port="2" to-layer="1095" to-port="0" />
		<edge from-layer="1094" from-port="0" to-layer="1095" to-port="1" />
		<edge from-layer="1095" from-port="2" to-layer="1096" to-port="0" />
		<edge from-layer="1096" from-port="1" to-layer="1101" to-port="0" />
		<edge from-layer="1097" from-port="0" to-layer="1101" to-port="1" />
		<edge from-layer="1098" from-port="0" to-layer="1101" to-port="2" />
		<edge from-layer="1099" from-port="0" to-layer="1101" to-port="3" />
		<edge from-layer="1100" from-port="0" to-layer="1101" to-port="4" />
		<edge from-layer="1101" from-port="5" to-layer="1106" to-port="0" />
		<edge from-layer="1102" from-port="0" to-layer="1103" to-port="0" />
		<edge from-layer="1103" from-port="1" to-layer="1105" to-port="0" />
		<edge from-layer="1104" from-port="0" to-layer="1105" to-port="1" />
		<edge from-layer="1105" from-port="2" to-layer="1106" to-port="1" />
		<edge from-layer="1106" from-port="2" to-layer="1108" to-port="0" />
		<edge from-layer="1107" from-port="0" to-layer="1108" to-port="1" />
		<edge from-layer="1108" from-port="2" to-layer="1110" to-port="0" />
		<edge from-layer="1109" from-port="0" to-layer="1110" to-port="1" />
		<edge from-layer="1110" from-port="2" to-layer="1111" to-port="2" />
		<edge from-layer="1111" from-port="3" to-layer="1112" to-port="0" />
	</edges>
	<rt_info>
		<info name="OpenVINO Runtime" value="2026.5.1-23908-ab249a03430-releases/2026/5.1" />
		<Runtime_version value="2026.5.1-23908-ab249a03430-releases/2026/5.1" />
		<conversion_parameters>
			<framework value="pytorch" />
			<is_python_object value="True" />
		</conversion_parameters>
		<nncf>
			<friendly_names_were_updated value="True" />
			<quantization>
				<advanced_parameters value="{'overflow_fix': None, 'quantize_outputs': False, 'inplace_statistics': True, 'disable_channel_alignment': True, 'disable_bias_correction': False, 'batchwise_statistics': False, 'activations_quantization_params': None, 'weights_quantization_params': None, 'quantizer_propagation_rule': '3', 'activations_range_estimator_params': {'min': {'statistics_type': 'min', 'aggregator_type': 'min', 'clipping_value': None, 'quantile_outlier_prob': 0.0001}, 'max': {'statistics_type': 'max', 'aggregator_type': 'max', 'clipping_value': None, 'quantile_outlier_prob': 0.0001}}, 'weights_range_estimator_params': {'min': {'statistics_type': None, 'aggregator_type': None, 'clipping_value': None, 'quantile_outlier_prob': 0.0001}, 'max': {'statistics_type': None, 'aggregator_type': None, 'clipping_value': None, 'quantile_outlier_prob': 0.0001}}, 'bias_correction_params': {'apply_for_all_nodes': False, 'threshold': None}, 'smooth_quant_alphas': {'convolution': -1, 'matmul': 0.95}, 'smooth_quant_alpha': None, 'backend_params': {}}" />
				<fast_bias_correction value="True" />
				<ignored_scope value="None" />
				<model_type value="None" />
				<preset value="mixed" />
				<subset_size value="128" />
				<target_device value="ANY" />
			</quantization>
			<version value="3.4.0" />
		</nncf>
	</rt_info>
</net>
